package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.uncompressed;
import static org.warcline.warc.fixture.Octs.unzip;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.FolderStore;
import org.warcline.system.fixture.Browser;
import org.warcline.system.fixture.Derivatives;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class ExportTest {
    private static final String HTML = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n";
    private static final String PAGE =
            "<html><title>Tides</title><p>The tide is out<script src=/kept/say.js></script><!-- " + payload(1, 900)
                    + " -->";
    private static final String SCRIPT =
            "document.querySelector('p').append(' and the script has run'); // " + payload(2, 900);
    private static final String LARGE = payload(3, 90_000);
    private static final Rec INFO = Rec.warcinfo();
    private static final Rec COPY =
            Rec.response("http://example.org/kept/copy", HTML, PAGE).at(86_400);
    private static Shelf shelf;

    @TempDir
    Path to;

    @BeforeAll
    static void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        String js = "HTTP/1.1 200 OK\r\nContent-Type: text/javascript\r\n\r\n";
        for (String file : List.of(
                gzip(
                        Rec.warcinfo(),
                        Rec.response("http://example.org/left/original", HTML, PAGE),
                        Rec.response("http://example.org/left/say.js", js, SCRIPT)
                                .with("WARC-Payload-Digest", "sha1:" + sha1(SCRIPT))),
                gzip(
                        INFO,
                        Rec.request("GET", "http://example.org/kept/copy", "", "")
                                .with("WARC-Concurrent-To", COPY.id()),
                        COPY,
                        Rec.revisit("http://example.org/kept/say.js", "identical-payload-digest", js)
                                .with("WARC-Payload-Digest", "sha1:" + sha1(SCRIPT))
                                .at(86_400),
                        Rec.response("http://example.org/large", LARGE),
                        Rec.response("http://example.org/large", LARGE).at(60)))) {
            shelf.run("ingest", shelf.save(file).get(0)).ok();
        }
    }

    private Path export(String name, Object... options) {
        shelf.run(ObjectArrays.concat(new Object[] {"export", "--to", to.resolve(name)}, options, Object.class))
                .ok();
        return to.resolve(name);
    }

    private List<String> urls(Object... options) throws IOException {
        return Derivatives.read(List.of(export(UUID.randomUUID() + ".warc.gz", options))).stream()
                .filter(record -> record.type().matches("response|revisit"))
                .map(record -> record.url().replace("http://example.org/", ""))
                .toList();
    }

    @Test
    void aPartStandsAloneWithItsRequestsConversionsAndWarcinfo() throws IOException {
        List<Derivatives.Item> records =
                Derivatives.read(List.of(export("part.warc.gz", "--url", "example.org/kept/*")));

        Map<String, List<Derivatives.Item>> byType =
                records.stream().collect(Collectors.groupingBy(Derivatives.Item::type));
        assertThat(byType).containsOnlyKeys("warcinfo", "request", "response", "conversion", "metadata");
        assertThat(byType.get("response"))
                .extracting(Derivatives.Item::octets)
                .satisfiesExactly(
                        page -> assertThat(page).isEqualTo(HTML + PAGE),
                        script -> assertThat(script).endsWith(SCRIPT));
        assertThat(byType.get("response"))
                .allMatch(record -> record.field("WARC-Warcinfo-ID").equals(INFO.id()));
        assertThat(byType.get("conversion").get(0))
                .extracting(
                        record -> record.field("WARC-Refers-To"),
                        record -> record.text().contains("The tide is out"))
                .containsExactly(COPY.id(), true);
        assertThat(byType.get("warcinfo").stream().map(record -> record.field("WARC-Record-ID")))
                .containsAll(records.stream()
                        .filter(record -> !record.type().equals("warcinfo"))
                        .map(record -> record.field("WARC-Warcinfo-ID"))
                        .toList());
        assertThat(records)
                .noneMatch(record ->
                        record.url().contains("/left/") || record.text().contains("/left/"));
    }

    @Test
    void capturesAreChosenByAListATimeATypeOrASearch() throws IOException {
        Path list = Files.write(
                to.resolve("list.txt"),
                "\ufeff# Ours\r\n\"http://example.org/left/say.js\"\r\n\r\nexample.org/large \r\n"
                        .getBytes(StandardCharsets.UTF_16LE));

        assertThat(urls("--urls", list)).containsExactly("left/say.js", "large", "large");
        assertThat(urls("--from", "2024-03-06")).containsExactly("kept/copy", "kept/say.js");
        assertThat(urls("--type", "text/javascript", "--until", "2024")).containsExactly("left/say.js", "kept/say.js");
        assertThat(urls("--search", "\"tide is out\"")).containsExactly("left/original", "kept/copy");
        assertThat(shelf.run("export", "--to", to.resolve("none.wacz"), "--url", "absent.example")
                        .expect(1)
                        .err())
                .contains("No capture meets");
        assertThat(shelf.run("export", "--to", Files.writeString(to.resolve("mine.wacz"), "mine"))
                        .expect(1)
                        .err())
                .contains("is there already");
    }

    @Test
    void aSplitExportIngestsAgainToTheSameCaptures() throws IOException {
        export("all.warc.gz", "--split", "20kB");
        Shelf again = Server.shared().newCollection();

        again.run("ingest", "--no-derive", to).ok();

        List<Path> parts =
                new FolderStore(to).list("").stream().map(to::resolve).toList();
        assertThat(parts).hasSizeGreaterThan(4).allMatch(part -> part.toFile().length() <= 20_000);
        assertThat(Derivatives.read(parts)).anyMatch(record -> record.type().equals("continuation"));
        Function<Line, String> capture = line -> line.url() + line.timestamp() + line.digest();
        assertThat(again.cdx().stream().map(capture))
                .isEqualTo(shelf.cdx().stream().map(capture).toList());
        for (Line line : shelf.cdx()) {
            assertThat(again.get(line.url(), "--at", line.timestamp()))
                    .isEqualTo(shelf.get(line.url(), "--at", line.timestamp()));
        }
        assertThat(again.findings()).isEmpty();
    }

    @Test
    void aWaczHasTheHashesThatItsManifestSays() throws IOException {
        Map<String, String> packed =
                unzip(Http.get(shelf.route("api/collections") + "/export?format=wacz&url=example.org/kept/*&q=&from=")
                        .body());

        JsonNode manifest = Json.MAPPER.readTree(packed.get("datapackage.json"));
        assertThat(manifest.get("wacz_version").asText()).isEqualTo("1.1.1");
        assertThat(manifest.get("resources"))
                .hasSize(3)
                .allMatch(one -> one.get("hash")
                        .asText()
                        .equals("sha256:"
                                + hex("SHA-256", packed.get(one.get("path").asText()))));
        assertThat(packed.get("pages/pages.jsonl")).contains("\"title\":\"Tides\"");
        assertThat(packed.get("indexes/index.cdx").lines()).hasSize(2).isSorted();
    }

    @Test
    void replayWebPageShowsAPageWhoseOriginalWasLeftBehind() throws IOException {
        Path player = Project.ROOT.resolve(".ci/tools/replaywebpage");
        assumeTrue(Files.isDirectory(player), "ReplayWeb.page is not in .ci/tools. .ci/run installs it");
        try (Site site = new Site();
                Browser browser = Browser.start()) {
            site.put("/part.wacz", read(export("part.wacz", "--url", "example.org/kept/*")));
            site.put("/ui.js", read(player.resolve("ui.js")), "Content-Type", "text/javascript; charset=utf-8");
            site.put("/replay/sw.js", read(player.resolve("sw.js")), "Content-Type", "text/javascript; charset=utf-8");

            browser.driver()
                    .get(site.put(
                            "/",
                            "<script src=ui.js></script><replay-web-page source=/part.wacz url=http://example.org/kept/copy></replay-web-page>",
                            "Content-Type",
                            "text/html"));

            Wait.until(
                    "the page and its script replay",
                    () -> String.valueOf(browser.driver().executeScript("""
const text = root => (root.body?.innerText ?? '') + [...root.querySelectorAll('*')]
    .flatMap(element => element.shadowRoot ?? element.contentDocument ?? []).map(text).join(' ');
return text(document);"""))
                            .contains("The tide is out and the script has run"));
            browser.shoot("replaywebpage");
        }
    }

    @Test
    void aJoinedRecordStillSaysThatItWasCutShort() throws IOException {
        Shelf segmented = Server.shared().newCollection();
        Rec first = Rec.response("http://example.org/cut", "first ").with("WARC-Segment-Number", 1);
        segmented
                .ingest(gzip(
                        first,
                        Rec.of("continuation", "http://example.org/cut", "application/octet-stream", "second")
                                .with("WARC-Segment-Origin-ID", first.id())
                                .with("WARC-Segment-Number", 2)
                                .with("WARC-Segment-Total-Length", first.block().length() + 6)
                                .with("WARC-Truncated", "time")))
                .ok();

        assertThat(uncompressed(
                        Http.get(segmented.route("api/collections") + "/export").body()))
                .contains("WARC-Truncated: time", "first second")
                .doesNotContain("WARC-Segment");
    }

    @Test
    void theAnswerToAPostKeepsItsKeyInASplitExportAndInAWacz() throws IOException {
        Shelf forms = Server.shared().newCollection();
        String url = "http://example.org/form";
        Rec[] records = IntStream.range(0, 12)
                .boxed()
                .flatMap(n -> {
                    Rec answer = Rec.response(url, HTML, "<p>" + payload(n, 1500 + 150 * n));
                    return Stream.of(
                            answer,
                            Rec.request("POST", url, "Content-Type: application/x-www-form-urlencoded\r\n", "page=" + n)
                                    .with("WARC-Concurrent-To", answer.id()));
                })
                .toArray(Rec[]::new);
        forms.run("ingest", forms.save(gzip(records)).get(0)).ok();
        Shelf again = Server.shared().newCollection();

        forms.run("export", "--to", to.resolve("forms.warc.gz"), "--split", "10kB")
                .ok();
        again.run("ingest", "--no-derive", to).ok();

        assertThat(again.cdx())
                .extracting(Line::key)
                .hasSize(12)
                .allMatch(key -> key.contains("__wb_method=post&page="))
                .isEqualTo(forms.cdx().stream().map(Line::key).toList());
        Map<String, String> packed = unzip(
                Http.get(forms.route("api/collections") + "/export?format=wacz").body());
        assertThat(packed.get("indexes/index.cdx")).contains("\"method\":\"POST\",\"requestBody\":\"page=7\"");
        assertThat(packed.get("pages/pages.jsonl")).doesNotContain(url);
    }
}
