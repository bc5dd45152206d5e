package org.warcline.system.adoption;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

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
        assertThat(shelf.run("attach", file, "--submission", crawl.getFileName())
                        .ok()
                        .out())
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
}
