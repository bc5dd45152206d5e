package org.warcline.cli.curation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.text;

import com.google.common.collect.Sets;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.cli.fixture.Deployment;
import org.warcline.cli.fixture.Shelf;
import org.warcline.cli.fixture.Site;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class FeedTakedownTest {
    private static final String FOREIGN =
            "org,example)/private 20200101000000 http://example.org/private text/plain 200 - - - 1 0 theirs.warc.gz";
    private final Set<String> lines = new ConcurrentSkipListSet<>(Set.of(FOREIGN));

    /** As OutbackCDX does, but a query gives every line. */
    private void answer(HttpExchange exchange) throws IOException {
        List<String> posted =
                text(exchange.getRequestBody().readAllBytes()).lines().toList();
        posted.forEach(exchange.getRequestURI().getPath().endsWith("/delete") ? lines::remove : lines::add);
        Site.reply(exchange, 200, String.join("\n", lines));
    }

    private void awaitSameLines(Shelf shelf, int count) {
        List<String> own = shelf.run("cdx").ok().out().lines().toList();
        assertThat(own).hasSize(count);
        Wait.until("the target has " + own, () -> lines.equals(Sets.union(Set.copyOf(own), Set.of(FOREIGN))));
    }

    @Test
    void blockedAndErasedLinesAreTakenBackAndThoseOfOthersStay(@TempDir Path data) throws IOException {
        try (Site outback = new Site();
                Deployment deployment = new Deployment(data)) {
            Stream.of("/default", "/default/delete").forEach(path -> outback.on(path, this::answer));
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
            shelf.run("block", "--url", "http://*.example.org/", "--from", "2024", "--reason", "A complaint")
                    .ok();
            awaitSameLines(shelf, 0);
            assertThat(outback.requests)
                    .anyMatch(request -> URLDecoder.decode(request, UTF_8).matches(".*url=\\*\\.example\\.org(&.*)?"));
        }
    }
}
