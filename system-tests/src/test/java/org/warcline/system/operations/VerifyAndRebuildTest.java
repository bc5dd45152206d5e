package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.flip;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.text;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.netpreserve.jwarc.WarcReader;
import org.w3c.dom.Document;
import org.warcline.archive.Software;
import org.warcline.archive.log.Log;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.FolderStore;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionReceiver;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;

/** Restore, verify, rebuild and provenance. */
class VerifyAndRebuildTest {
    private static final String BODY = payload(1, 2000);

    private final String first = gzip(Rec.response("http://example.org/a", BODY));
    private final String second = plain(Rec.warcinfo(), Rec.response("http://example.org/b", BODY));
    private Shelf shelf;

    @BeforeEach
    void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        shelf.ingest(first, second).ok();
    }

    private Path stored(String file) throws IOException {
        return shelf.folder()
                .resolve(shelf.holdings()
                        .receipts()
                        .latestCopy(hex("SHA-256", file))
                        .orElseThrow()
                        .file()
                        .path());
    }

    @Test
    void restoreAddsTheIdWhereNamesClashAndOverwritesNothing() throws IOException {
        Path to = Files.createDirectory(shelf.inputs().resolve("to"));
        for (String file : List.of(first, second)) {
            shelf.run("ingest", Files.write(shelf.inputs().resolve("crawl.warc.gz"), bytes(file)))
                    .ok();
        }
        Path taken = Files.writeString(to.resolve(shelf.save(second).get(0).getFileName()), "mine");

        shelf.run("restore", "--to", to, "crawl.warc.gz", taken.getFileName()).ok();
        shelf.run("restore", "--to", to, "crawl.warc.gz").ok();

        Function<String, String> id = file -> hex("SHA-256", file).substring(0, 12);
        assertThat(new FolderStore(to).list("")).hasSize(4);
        assertThat(read(to.resolve("crawl-" + id.apply(first) + ".warc.gz"))).isEqualTo(first);
        assertThat(read(to.resolve("crawl-" + id.apply(second) + ".warc.gz"))).isEqualTo(second);
        assertThat(taken).hasContent("mine");
        assertThat(shelf.run("restore", "--to", to, "never.warc").expect(1).err())
                .contains("never.warc: nothing was submitted");
    }

    @Test
    void restoreGivesNothingThatItCannotProve() throws IOException {
        Path to = shelf.inputs().resolve("to");
        Files.write(stored(first), bytes(flip(first, 500)));

        assertThat(shelf.run("restore", "--to", to).expect(1).err().lines())
                .hasSize(2)
                .allMatch(line -> line.contains(" cannot be restored: ") && line.contains("offset 0"));
        assertThat(to).isEmptyDirectory();
    }

    @Test
    void verifyNamesEachChangedMissingAndUnknownFileAndEachOrphan() throws IOException {
        Path provenance = shelf.files("provenance").get(0);
        Path entry = shelf.folder().resolve(Log.path(2));
        Files.write(provenance, bytes(flip(read(provenance), 100)));
        Files.writeString(entry, Files.readString(entry) + " ");
        Files.writeString(shelf.folder().resolve("warcs/stray.warc.gz"), "stray");
        Files.delete(stored(first));

        for (Run run : List.of(
                shelf.run("verify", "--json"),
                Run.of("verify", "--json", "--data", shelf.server().data(), "--collection", shelf.name()))) {
            assertThat(run.expect(3).json().get(shelf.name()).get("problems"))
                    .extracting(
                            problem -> problem.get("kind").asText(),
                            problem ->
                                    shelf.folder().resolve(problem.get("path").asText()))
                    .containsExactlyInAnyOrder(
                            tuple("changed", provenance),
                            tuple("changed", entry),
                            tuple("unknown", shelf.folder().resolve("warcs/stray.warc.gz")),
                            tuple("missing", stored(first)),
                            tuple("orphan", stored(second)));
        }
    }

    @Test
    void verifyNamesEveryFileWhoseBytesChange() throws IOException {
        List<Path> files = new ArrayList<>(shelf.files(""));
        files.remove(shelf.folder().resolve(Log.path(shelf.holdings().log().last())));
        for (Path file : files) {
            String sound = read(file);
            Files.write(file, bytes(flip(sound, sound.length() / 2)));

            assertThat(Run.of("verify", "--data", shelf.server().data(), "--collection", shelf.name())
                            .expect(3)
                            .out())
                    .contains("changed: " + shelf.name() + "/" + shelf.folder().relativize(file));
            Files.write(file, bytes(sound));
        }
        assertThat(files).hasSizeGreaterThan(15);
    }

    @Test
    void aDamagedTableOfAnOldFileDoesNotHoldUpANewOne() throws IOException {
        Path table = shelf.folder()
                .resolve(shelf.holdings()
                        .receipts()
                        .latestCopy(hex("SHA-256", first))
                        .orElseThrow()
                        .table()
                        .path());
        Files.write(table, bytes(flip(read(table), 50)));

        assertThat(shelf.ingest(gzip(Rec.response("http://example.org/c", BODY)))
                        .ok()
                        .out())
                .contains("Duplicates  none");
        assertThat(shelf.get("http://example.org/c")).isEqualTo(BODY);
    }

    @Test
    void anOriginalThatHasChangedIsMadeGoodBeforeItsSubmissionIsReleased() throws IOException {
        String damaged = first + "junk";
        Accepted accepted = new SubmissionReceiver(Long.MAX_VALUE, 1)
                .receive(
                        shelf.holdings(),
                        new OfferedFile("damaged", false, null, null, false),
                        new ByteArrayInputStream(bytes(damaged)))
                .submission();
        Path original = shelf.folder().resolve(accepted.original().orElseThrow());
        shelf.holdings().store().put(accepted.original().orElseThrow(), bytes("rotten"));

        shelf.ingest(damaged).ok();

        assertThat(read(original)).isEqualTo(damaged);
    }

    @Test
    void rebuildMakesOneCollectionMatchItsFilesWhileAnotherServes() throws IOException {
        Shelf copy = Server.shared().newCollection();
        copy.ingest(gzip(Rec.response("http://example.org/stale", "stale"))).ok();
        MoreFiles.deleteRecursively(copy.folder(), RecursiveDeleteOption.ALLOW_INSECURE);
        for (String path : shelf.holdings().store().walk("")) {
            copy.holdings()
                    .store()
                    .put(path, shelf.holdings().store().read(path).orElseThrow());
        }
        List<Line> lines = shelf.cdx();

        CompletableFuture<Run> rebuild = CompletableFuture.supplyAsync(() -> copy.run("rebuild"));
        do {
            assertThat(shelf.cdx()).isEqualTo(lines);
        } while (!rebuild.isDone());

        assertThat(rebuild.join().ok().out()).contains("2 archive files with 3 records");
        assertThat(copy.cdx()).isEqualTo(lines);
        assertThat(copy.ingest(gzip(Rec.response("http://example.org/c", BODY)))
                        .ok()
                        .out())
                .contains("1 stored as revisit");
    }

    private List<String> events() throws IOException {
        Path arc = Files.writeString(
                shelf.inputs().resolve("<&>\u0001.arc"),
                "http://example.org/ 192.0.2.1 20040102030405 text/plain 2\nhi\n\0junk");
        shelf.run("ingest", arc).expect(3);
        List<String> events = new ArrayList<>();
        for (Path file : shelf.files("provenance")) {
            try (WarcReader reader = new WarcReader(file)) {
                for (org.netpreserve.jwarc.WarcRecord record : reader) {
                    assertThat(record.type()).isEqualTo("metadata");
                    events.add(text(record.body().stream().readAllBytes()));
                }
            }
        }
        return events;
    }

    @Test
    void eachStepOfEachFileIsOnRecordOnceWithItsAgentAndOutcome() throws Exception {
        Map<String, Integer> counts = new TreeMap<>();
        for (String xml : events()) {
            Document event = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(bytes(xml)));
            Function<String, String> element =
                    name -> event.getElementsByTagName(name).item(0).getTextContent();
            assertThat(element.apply("agentVersion")).isEqualTo(Software.VERSION);
            counts.merge(element.apply("eventType") + ": " + element.apply("eventOutcome"), 1, Integer::sum);
        }
        assertThat(counts)
                .isEqualTo(Map.of(
                        "ingestion: success",
                        3,
                        "message digest calculation: success",
                        3,
                        "validation: success",
                        2,
                        "validation: fail",
                        1,
                        "migration: success",
                        2,
                        "deduplication: success",
                        3,
                        "fixity check: success",
                        3));
    }

    @Test
    void everyEventIsValidPremis() throws Exception {
        Validator premis = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
                .newSchema(Project.shared("corpus/schemas/premis-3.0.xsd").toFile())
                .newValidator();

        assertThat(events())
                .hasSize(17)
                .allSatisfy(xml -> Assertions.assertThatNoException()
                        .isThrownBy(() -> premis.validate(new StreamSource(new ByteArrayInputStream(bytes(xml))))));
    }
}
