package org.warcline.system.adoption;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class AttachTest {
    @Test
    void anAttachmentIsShownWithItsCrawlOnlyToACuratorWhoAsks() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        String log = "password=swordfish http://example.org/page " + Octs.payload(1, 900);
        Path crawl = shelf.save(Octs.gzip(Rec.response("http://example.org/page", "Tides")))
                .get(0);
        shelf.run("ingest", crawl).ok();
        Path file = Files.writeString(shelf.inputs().resolve("crawl 1.log"), log);

        assertThat(shelf.run("attach", file, "--submission", crawl.getFileName())
                        .ok()
                        .out())
                .contains("is attached");
        String typedId = Ascii.toUpperCase(Octs.hex("SHA-256", Octs.read(crawl)));
        assertThat(shelf.run("attach", file, "--submission", typedId).ok().out())
                .contains("was already attached");
        shelf.run("attach", file).ok();
        shelf.run("derive").ok();
        shelf.ingest(Octs.gzip(Rec.of("resource", "file:///copy.log", "text/plain; charset=utf-8", log)
                        .at(60)))
                .ok();
        shelf.run("block", "--url=file:///copy.log", "--reason=A copy").ok();

        assertThat(shelf.run("status", "--json").json().at("/totals/duplicates").asInt())
                .isZero();
        assertThat(shelf.filesWith("swordfish")).hasSize(3).allMatch(path -> path.startsWith("warcs/"));
        assertThat(shelf.cdx()).extracting(Line::url).containsExactly("http://example.org/page");
        assertThat(Octs.uncompressed(
                        Http.get(shelf.route("api/collections") + "/export").body()))
                .doesNotContain("swordfish");
        assertThat(Http.get(shelf.server().url() + "/api/search?type=text/*&collection=" + shelf.name())
                        .body())
                .doesNotContain("attachment");
        assertThat(shelf.run("block", "--list").out()).doesNotContain("attachment");
        assertThat(Http.get(shelf.route("id")).body())
                .contains(crawl.getFileName().toString())
                .doesNotContain(".log.warc.gz", "attachment.warc.gz");
        for (String id : shelf.holdings().receipts().ids()) {
            for (String document : List.of("", "/dc.xml", "/premis.xml", "/mets.xml")) {
                Http reply = Http.get(shelf.route("id") + "/" + id + document);
                assertThat(reply.status()).isEqualTo(200);
                assertThat(reply.body()).doesNotContain("1.log", "crawl-1-log");
            }
        }
        shelf.run("unblock", "--url=urn:warcline:attachment:*", "--reason=A try")
                .expect(1);

        String page = shelf.route("console") + "/submissions/" + Octs.hex("SHA-256", Octs.read(crawl));
        Element link = Jsoup.parse(new String(Octs.bytes(Http.get(page).body()), UTF_8), page)
                .selectFirst("#attachments a");
        assertThat(link.text()).isEqualTo("crawl 1.log");
        assertThat(Http.get(link.absUrl("href")).body()).isEqualTo(log);
        assertThat(Http.get(link.absUrl("href").replace("bl_/", "id_/")).status())
                .isEqualTo(404);
        assertThat(shelf.erase("example.org/page").out())
                .contains("These attachments may name the URLs", ".log.warc.gz");
    }

    @Test
    void oneThatIsTooLargeHoldsUpNoOtherAndAFullDiskTakesNone(@TempDir Path data) throws IOException {
        Path watched = Files.createDirectory(data.resolve("crawls"));
        Files.writeString(watched.resolve("large.log"), "x".repeat(50_000));
        Files.writeString(watched.resolve("small.log"), "A line.");
        try (Deployment deployment = new Deployment(data)) {
            Shelf shelf = deployment.start("""
                ingest.max-uncompressed-size: 20 kB
                watch: {folders.default: crawls, attach.default: ["*.log"], interval: 1 s, settle-time: 1 s, open-time: 1 s}
                """).collection("default");

            Wait.until(
                    "the small one is attached, and the large one reported",
                    () -> shelf.run("status").out().contains("small.log.warc.gz")
                            && shelf.run("status", "--failed").out().matches("(?s).*refused: \\S*large.log.*"));
        }
        try (Deployment deployment = new Deployment(data)) {
            Shelf shelf = deployment.start("ingest.min-free-space: 900000 GB").collection("default");

            Http reply = Http.send("POST", shelf.route("api/collections") + "/attach?name=late.log", "A line.");

            assertThat(reply.status()).isEqualTo(503);
            assertThat(reply.body()).contains("ingest.min-free-space");
        }
    }
}
