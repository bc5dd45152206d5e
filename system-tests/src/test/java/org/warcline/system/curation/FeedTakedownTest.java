package org.warcline.system.curation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.FakeOutbackCdx;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Shelf;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class FeedTakedownTest {
    private static final String FOREIGN =
            "org,example)/private 20200101000000 http://example.org/private text/plain 200 - - - 1 0 theirs.warc.gz";
    private final FakeOutbackCdx index = new FakeOutbackCdx();

    private void awaitSameLines(Shelf shelf, int count) {
        List<String> own = shelf.run("cdx").ok().out().lines().toList();
        assertThat(own).hasSize(count);
        Wait.until("the target has " + own, () -> index.lines.equals(Sets.union(Set.copyOf(own), Set.of(FOREIGN))));
    }

    private static Rec[] posted(String url, String form, String answer) {
        Rec response = Rec.response(url, answer);
        return new Rec[] {
            response,
            Rec.request("POST", url, "Content-Type: application/x-www-form-urlencoded\r\n", form)
                    .with("WARC-Concurrent-To", response.id())
        };
    }

    private void followsSoundCopiesAndWithdrawals(Shelf shelf) throws IOException {
        String start = gzip(Rec.response("http://example.org/one", "One"));
        String sound = start + gzip(Rec.response("http://other.example/two", "Two"));
        shelf.ingest(sound.substring(0, start.length() + 30)).expect(3);
        awaitSameLines(shelf, 4);
        shelf.ingest(sound).ok();
        awaitSameLines(shelf, 5);
        shelf.run("withdraw", Octs.hex("SHA-256", sound), "--reason", "A mistake", "--yes")
                .ok();
        awaitSameLines(shelf, 4);
    }

    private void takesBackCompanions(Shelf shelf) throws IOException {
        int before = shelf.cdx().size();
        shelf.ingest(gzip(
                        Rec.response("http://shot.example/", "Page"),
                        Rec.of("resource", "urn:text:http://shot.example/", "text/plain", "Its text")))
                .ok();
        awaitSameLines(shelf, before + 2);
        shelf.run("block", "--url", "shot.example/", "--reason", "A complaint").ok();
        awaitSameLines(shelf, before);
        shelf.run("unblock", "--url", "shot.example/", "--reason", "Withdrawn").ok();
        awaitSameLines(shelf, before + 2);
        shelf.erase("shot.example/");
        awaitSameLines(shelf, before);
    }

    private void takesBackPosts(Shelf shelf) throws IOException {
        shelf.ingest(gzip(posted("http://example.org/form?z=1", "a=1", "Sent"))
                        + gzip(posted("http://example.org/form2", "a=1", "Kept")))
                .ok();
        awaitSameLines(shelf, 4);
        shelf.run("block", "--url", "example.org/form?z=1", "--reason", "A complaint")
                .ok();
        awaitSameLines(shelf, 3);
        // The line that stays gets a new file name, and the one with the old name must go.
        shelf.erase("example.org/form");
        awaitSameLines(shelf, 3);
        shelf.run("block", "--url", "*", "--reason", "A complaint").ok();
        awaitSameLines(shelf, 0);
        shelf.run("unblock", "--url", "*", "--reason", "Withdrawn").ok();
        awaitSameLines(shelf, 3);
    }

    @Test
    void blockedAndErasedLinesAreTakenBackAndThoseOfOthersStay(@TempDir Path data) throws IOException {
        try (Site outback = new Site();
                Deployment deployment = new Deployment(data)) {
            index.lines.add(FOREIGN);
            Stream.of("/default", "/default/delete").forEach(path -> outback.on(path, index));
            Shelf shelf = deployment.start("index.feed.url: " + outback.url()).collection("default");
            shelf.ingest(gzip(
                            Rec.response("http://example.org/private", payload(1, 900)),
                            Rec.response("http://example.org/borrower", payload(1, 900))))
                    .ok();
            awaitSameLines(shelf, 2);

            shelf.run("block", "--url", "example.org/private", "--reason", "A complaint")
                    .ok();
            awaitSameLines(shelf, 1);
            shelf.ingest(gzip(
                            Rec.response("http://example.org/private", "later").at(9),
                            Rec.response("http://example.org/other", "other")))
                    .ok();
            awaitSameLines(shelf, 2);
            shelf.run("unblock", "--url", "example.org/private", "--reason", "Withdrawn")
                    .ok();
            awaitSameLines(shelf, 4);
            shelf.erase("example.org/private");
            awaitSameLines(shelf, 2);
            takesBackPosts(shelf);
            takesBackCompanions(shelf);
            followsSoundCopiesAndWithdrawals(shelf);
            shelf.run("block", "--url", "http://*.example.org/", "--from", "2024", "--reason", "A complaint")
                    .ok();
            awaitSameLines(shelf, 0);
            assertThat(outback.requests)
                    .anyMatch(request -> URLDecoder.decode(request, UTF_8).matches(".*url=\\*\\.example\\.org(&.*)?"));
        }
    }

    @Test
    void anAdoptedFileIsNotFedTwiceAndATakedownNamesTheOperatorsLines(@TempDir Path data, @TempDir Path old)
            throws IOException {
        String theirs =
                "org,example)/known 20240305101500 http://example.org/known text/plain 200 - - - 1 0 old.warc.gz";
        try (Site outback = new Site();
                Deployment deployment = new Deployment(data)) {
            index.lines.add(theirs);
            Stream.of("/default", "/default/delete").forEach(path -> outback.on(path, index));
            Shelf shelf = deployment
                    .start("index.feed.url: " + outback.url() + "\nadopt.roots.default: " + old)
                    .collection("default");
            Files.write(
                    old.resolve("old.warc.gz"),
                    Octs.bytes(gzip(
                            Rec.response("http://example.org/known", "One"),
                            Rec.response("http://example.org/new", "Two"))));
            shelf.run("adopt", "--no-derive", old).ok();
            Wait.until("the line that it lacked is fed", () -> index.lines.size() > 1);
            assertThat(index.lines)
                    .extracting(line -> Line.parse(line).url())
                    .containsExactly("http://example.org/known", "http://example.org/new");

            String report = "20240305101500 http://example.org/known in old.warc.gz";
            assertThat(shelf.run("block", "--url=example.org/*", "--reason=A complaint")
                            .ok()
                            .err())
                    .contains("still has 1 matching line", report);
            Wait.until("ours is taken back", () -> index.lines.equals(Set.of(theirs)));
            assertThat(shelf.erase("example.org/known").err()).contains(report);
        }
    }
}
