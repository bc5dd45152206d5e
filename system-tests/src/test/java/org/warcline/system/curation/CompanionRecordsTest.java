package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.uncompressed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.Rules;
import org.warcline.archive.takedown.Takedown;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

/** A page's screenshots and texts share its fate, in whichever file the crawler put them. */
class CompanionRecordsTest {
    private static final String PAGE = "https://www.example.org/person";
    private static final String SECOND = "20240305101500";
    private static final List<String> OTHERS = List.of(
            "http://archive.example.net/2024/" + PAGE,
            "urn:text:https://example.com/",
            "urn:text:https://example.com/more",
            "urn:view:https://zoo.example/");

    private Shelf shelf;

    private static Rec resource(String uri, String text, int seconds) {
        return Rec.of("resource", uri, "text/plain", text).at(seconds);
    }

    /** The page is captured again a minute later, with one companion. */
    @BeforeEach
    void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        List<Path> files = shelf.save(
                gzip(
                        Rec.response(PAGE, "the page"),
                        Rec.response(OTHERS.get(0), "a stranger"),
                        Rec.of("metadata", "youtube-dl:" + PAGE, "application/json", "wombat video")
                                .at(2),
                        Rec.response(PAGE, "the page again").at(60)),
                gzip(
                        resource("urn:textFinal:" + PAGE, "wombat words", 1),
                        resource("screenshot:" + PAGE, "wombat picture", 3),
                        resource("urn:textFinal:" + PAGE, "numbat words", 61),
                        resource(OTHERS.get(1), "quokka", 1),
                        resource(OTHERS.get(2), "bilby", 1),
                        resource(OTHERS.get(3), "dingo", 1)));
        shelf.run("ingest", files.get(0), files.get(1)).ok();
    }

    private long found(String query) throws IOException {
        return Http.get(shelf.server().url() + "/api/search?collection=" + shelf.name() + "&q=" + query)
                .json()
                .get("hits")
                .size();
    }

    private String export(String query) throws IOException {
        return uncompressed(
                Http.get(shelf.route("api/collections") + "/export?" + query).body());
    }

    private Http screenshotByRange(List<Line> lines) throws IOException {
        Line line = lines.stream()
                .filter(one -> one.url().startsWith("screenshot:"))
                .findAny()
                .orElseThrow();
        return Http.get(
                shelf.route("files") + "/" + line.file(),
                "Range",
                "bytes=" + line.offset() + "-" + (line.offset() + line.length() - 1));
    }

    @Test
    void theyAreExportedSearchedBlockedAndErasedWithTheirPage() throws IOException {
        List<Line> before = shelf.cdx();
        assertThat(export("url=*.example.org"))
                .contains("wombat words", "wombat picture", "wombat video", "numbat")
                .doesNotContain("stranger", "quokka", "dingo");
        assertThat(export("url=example.org/person&to=" + SECOND))
                .contains("wombat words", "wombat picture", "wombat video")
                .doesNotContain("numbat", "again");
        assertThat(found("wombat&host=example.org")).isEqualTo(2);
        assertThat(found("wombat&host=example.com")).isZero();

        assertThat(shelf.run("block", "--url", "example.org/person", "--reason", "A complaint")
                        .ok()
                        .out())
                .contains("matches 5 captures");
        assertThat(shelf.cdx()).extracting(Line::url).containsExactlyInAnyOrderElementsOf(OTHERS);
        assertThat(screenshotByRange(before).status()).isEqualTo(403);
        assertThat(Http.get(shelf.route("resourcesync") + "/resourcelist.xml").body())
                .doesNotContain("/warcs/");
        shelf.run("unblock", "--url", "example.org/person", "--reason", "Withdrawn")
                .ok();

        shelf.run("erase", "--url", "*.example.org", "--until", SECOND, "--reason", "A court order", "--yes")
                .ok();
        assertThat(shelf.filesWith("wombat")).isEmpty();
        assertThat(found("wombat")).isZero();
        assertThat(shelf.get("urn:textFinal:" + PAGE)).isEqualTo("numbat words");
        assertThat(shelf.cdx()).hasSize(OTHERS.size() + 2);
    }

    /** The first release erased the page alone, and its last entry does not say that it took companions. */
    private void eraseAsTheFirstReleaseDid(String pattern) throws IOException {
        Log log = shelf.holdings().log();
        // A mirror carries out no erasure, so the running service leaves this one alone.
        shelf.holdings().store().put(Rules.MIRROR + "/held", new byte[0]);
        long order =
                log.order(new Takedown(Takedown.ERASE, pattern, "", "", "A court order", "The registrar", null, null));
        log.order(new Takedown(Takedown.ERASED, pattern, "", "", "A court order", "The registrar", order, List.of()));
        shelf.holdings().store().delete(Rules.MIRROR + "/held");
    }

    @Test
    void whatAPastErasureMissedIsHiddenAndListedUntilItIsErasedAgain() throws IOException {
        List<Line> before = shelf.cdx();
        eraseAsTheFirstReleaseDid("example.org/person");
        shelf.ingest(gzip(resource("urn:view:" + PAGE, "a later crawl", 5))).ok();

        assertThat(shelf.cdx())
                .extracting(Line::url)
                .filteredOn(url -> !OTHERS.contains(url) && !url.equals(PAGE))
                .containsExactly("urn:view:" + PAGE);
        assertThat(screenshotByRange(before).status()).isEqualTo(403);
        assertThat(found("wombat")).isZero();
        assertThat(export("")).contains("a later crawl").doesNotContain("wombat");
        assertThat(Http.get(shelf.route("cdx") + "?url=screenshot:" + PAGE).body())
                .isEmpty();
        assertThat(shelf.filesWith("wombat picture")).isNotEmpty();
        assertThat(shelf.run("status", "--failed").ok().out())
                .contains("unerased: example.org/person", "missed 4 records", "Run erase again");

        shelf.erase("*.example.org");

        assertThat(shelf.filesWith("wombat")).isEmpty();
        assertThat(shelf.run("status", "--failed").ok().out()).contains("nothing needs a person");
    }
}
