package org.warcline.system.mirroring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;

import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** A source that is only files on a web server, with names of its own for its lists. */
class HarvestTest {
    private static final String START = "2024-01-01T00:00:00Z";
    private final List<String> changes = new ArrayList<>();
    private final Map<String, String> present = new TreeMap<>();
    private Site site;
    private Shelf shelf;

    @BeforeEach
    void serve() throws IOException {
        site = new Site();
        shelf = Server.shared().newCollection();
        site.put(
                "/.well-known/resourcesync",
                list("capability='description'", List.of(entry("/sync/what.xml", "capability='capabilitylist'"))));
        site.put(
                "/sync/what.xml",
                list(
                        "capability='capabilitylist'",
                        List.of(
                                entry("/sync/all.xml.gz", "capability='resourcelist'"),
                                entry("/sync/news", "capability='changelist'"))));
    }

    @AfterEach
    void stop() {
        site.close();
    }

    private String entry(String path, String md) {
        return "<url><loc>%s%s</loc><x:md %s/></url>".formatted(site.url(), path, md);
    }

    private static String list(String md, Collection<String> entries) {
        return "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9' xmlns:x='http://www.openarchives.org/rs/terms/'><x:md %s/>%s</urlset>"
                .formatted(md, String.join("\n", entries));
    }

    /** With no body, it deletes. */
    private void change(String path, String body, String... headers) {
        String now = Instant.parse(START).plusSeconds(changes.size() + 1L).toString();
        String md = body == null ? "" : "hash='md5:%s' length='%s'".formatted(hex("MD5", body), body.length());
        changes.add(entry(
                path,
                "change='%s' datetime='%s' %s"
                        .formatted(
                                body == null ? "deleted" : present.containsKey(path) ? "updated" : "created",
                                now,
                                md)));
        if (body == null) {
            site.remove(path);
            present.remove(path);
        } else {
            site.put(path, body, headers);
            present.put(path, entry(path, md));
        }
        site.put("/sync/all.xml.gz", gzip(list("capability='resourcelist' at='" + now + "'", present.values())));
        site.put("/sync/news", list("capability='changelist' from='" + START + "'", changes));
    }

    private Run sync(String... options) {
        return shelf.run((Object[]) ObjectArrays.concat(new String[] {"sync", site.url()}, options, String.class));
    }

    @Test
    void itIsFollowedThroughACreateAnUpdateAndADelete() throws IOException {
        String paper = site.url() + "/paper.txt";
        change("/crawl.warc.gz", gzip(Rec.response("http://example.org/", "crawled")));
        assertThat(sync().ok().out()).contains("a baseline", "1 new");

        change("/paper.txt", "First draft", "Content-Type", "text/plain");
        assertThat(sync("--audit").expect(3).out()).contains("missing: " + paper);
        assertThat(sync().ok().out()).contains("the changes", "1 new, 0 updated");
        Instant first = Instant.now();
        Wait.until("the next second", () -> Instant.now().getEpochSecond() > first.getEpochSecond());
        change("/paper.txt", "Second draft", "Content-Type", "text/plain");
        assertThat(sync().ok().out()).contains("0 new, 1 updated");
        change("/paper.txt", null);
        assertThat(sync().ok().out()).contains("1 deleted");

        assertThat(sync().ok().out()).contains("0 new, 0 updated, 0 deleted");
        sync("--audit").ok();
        assertThat(shelf.cdx()).extracting(Line::url).containsExactlyInAnyOrder(paper, paper, "http://example.org/");
        assertThat(shelf.get(paper)).isEqualTo("Second draft");
        assertThat(shelf.get(paper, "--at", "2000")).isEqualTo("First draft");
        assertThat(shelf.filesWith("deletedAtSource: ")).hasSize(1);
        assertThat(site.requests).containsOnlyOnce("GET /crawl.warc.gz");

        site.close();
        assertThat(sync().expect(1).err()).contains(site.url());
    }

    @Test
    void aFileThatAnotherWarclineHasWrittenAgainIsNotTakenTwice() throws IOException {
        Shelf there = Server.shared().newCollection();
        String capabilities = there.route("resourcesync") + "/capabilitylist.xml";
        there.ingest(gzip(
                        Rec.response("http://example.org/gone", "gone"),
                        Rec.response("http://example.org/kept", "kept")))
                .ok();
        shelf.run("sync", capabilities).ok();

        there.erase("example.org/gone");

        assertThat(shelf.run("sync", capabilities).ok().out()).contains("0 new, 0 updated, 0 deleted");
        assertThat(shelf.cdx()).hasSize(2);
        shelf.run("sync", capabilities, "--audit").ok();
    }

    @Test
    void aResourceOnAnotherHostIsFetchedOnlyIfThatIsNamed() throws IOException {
        try (Site other = new Site()) {
            change("/moved", "moved");
            String there = other.put("/there", "moved");
            site.on("/moved", exchange -> Site.reply(exchange, 302, "", "Location", there));

            assertThat(sync().expect(3).out()).contains("--allow-host");
            assertThat(other.requests).isEmpty();
            assertThat(sync("--allow-host", other.url()).ok().out()).contains("1 new");
        }
    }
}
