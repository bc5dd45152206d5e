package org.warcline.system.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.netpreserve.jwarc.MessageHeaders;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.FolderStore;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.record.Octets;

/** Public files from real crawlers, against their published indexes. */
class CorpusTest {
    /** These hold not even the start of a record. */
    private static final List<String> NO_ARCHIVES = List.of("empty.warc.gz.open", "invalid_example_1.wacz");

    @Test
    void ianaEqualsItsPublishedIndexAndEachLineFetchesItsRecord() throws IOException {
        Path published = Project.shared("corpus/indexed-pywb/index/iana.cdx");
        Shelf shelf = Server.shared().newCollection();
        shelf.run("ingest", Project.shared("corpus/indexed-pywb/iana.warc.gz")).ok();
        Function<Line, String> compared =
                line -> String.join(" ", line.key(), line.timestamp(), line.url(), line.digest());

        List<Line> ours = shelf.cdx();

        assertThat(ours.stream().map(compared))
                .hasSize(171)
                .containsExactlyElementsOf(Octs.read(published)
                        .lines()
                        .skip(1)
                        .map(Line::parse)
                        .map(compared)
                        .toList());
        for (Line line : ours) {
            MessageHeaders header = shelf.header(line);
            assertThat(header.sole("WARC-Target-URI")).contains(line.url());
            assertThat(header.sole("WARC-Date").orElseThrow().replaceAll("\\D", ""))
                    .isEqualTo(line.timestamp());
            assertThat(header.sole("WARC-Payload-Digest")).contains("sha1:" + line.digest());
        }
    }

    @Test
    @Tag("slow")
    void everyArchiveFileGoesInComesBackAndHasItsPublishedCaptures() throws IOException {
        Path corpus = Project.shared("corpus");
        List<Path> all =
                new FolderStore(corpus).walk("").stream().map(corpus::resolve).toList();
        List<Path> archives = all.stream()
                .filter(file -> file.toString().matches(".*\\.(w?arc|wacz)(\\.(gz|zst|open|bad|wat|wet))*"))
                .toList();
        Shelf shelf = Server.shared().newCollection();

        JsonNode estimate =
                shelf.run("ingest", corpus, "--dry-run", "--json").expect(3).json();
        Run run = shelf.run("ingest", corpus, "--json", "--no-derive").expect(3);
        JsonNode totals = run.json().get("totals");
        for (String figure : List.of("/duplicates", "/saved", "/onDisk", "/parts/records", "/parts/originals")) {
            assertThat(estimate.at(figure).asLong())
                    .as(figure)
                    .isCloseTo(totals.at(figure).asLong(), Percentage.withPercentage(5));
        }
        shelf.run("derive");

        assertThat(run.err().lines())
                .hasSameSizeAs(NO_ARCHIVES)
                .allMatch(line -> NO_ARCHIVES.stream().anyMatch(line::contains));
        assertThat(run.json().get("files")).hasSize(archives.size() - NO_ARCHIVES.size());
        shelf.run("verify").ok();
        for (JsonNode file : run.json().get("files")) {
            Path submitted = Path.of(file.get("path").asText());
            JsonNode restored = shelf.run(
                            "restore",
                            "--json",
                            "--to",
                            shelf.inputs(),
                            file.at("/receipt/accepted/id").asText())
                    .ok()
                    .json();
            assertThat(Path.of(restored.at("/restored/0/path").asText())).hasSameBinaryContentAs(submitted);
            assertThat(restored.at("/restored/0/exact").asBoolean()).isTrue();
        }

        Set<String> ours = shelf.cdx().stream()
                .map(line -> capture(line.timestamp(), line.url()))
                .collect(Collectors.toSet());
        Set<String> published = new TreeSet<>();
        for (Path file : all) {
            published.addAll(
                    file.toString().endsWith(".wacz")
                            ? capturesInPackage(file)
                            : file.toString().matches(".*\\.cdxj?") ? captures(Octs.read(file)) : List.of());
        }
        assertThat(published).hasSizeGreaterThan(400);
        assertThat(published.stream().filter(capture -> !ours.contains(capture)))
                .containsExactly("- http://www.cbt.ki.se:80/wwwCNT/Staff/bergman.jan/");
    }

    private static List<String> capturesInPackage(Path wacz) throws IOException {
        List<String> captures = new ArrayList<>();
        try (ZipFile zip = new ZipFile(wacz.toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(any -> any.getName().contains(".cdx")).toList()) {
                captures.addAll(captures(
                        Octs.uncompressed(Octs.text(zip.getInputStream(entry).readAllBytes()))));
            }
        }
        return captures;
    }

    /** The HTTP captures of a CDX or CDXJ file. */
    private static List<String> captures(String index) throws IOException {
        List<String> captures = new ArrayList<>();
        List<String> legend = List.of("N", "b", "a", "m");
        for (String line : index.split("\n")) {
            String[] fields = line.trim().split(" ");
            if (fields[0].equals("CDX")) {
                legend = List.of(fields).subList(1, fields.length);
            } else if (fields.length > 2 && fields[2].startsWith("{")) {
                captures.add(capture(
                        fields[1],
                        Octs.utf8(Json.MAPPER
                                .readTree(Octs.bytes(line.split(" ", 3)[2]))
                                .path("url")
                                .asText())));
            } else if (fields.length > 3 && !fields[legend.indexOf("m")].equals("warc/request")) {
                captures.add(capture(fields[legend.indexOf("b")], fields[legend.indexOf("a")]));
            }
        }
        return captures.stream().filter(capture -> capture.contains(" http")).toList();
    }

    private static String capture(String timestamp, String url) {
        return Ascii.truncate(timestamp, 14, "") + " " + Octets.unescapeFully(url);
    }
}
