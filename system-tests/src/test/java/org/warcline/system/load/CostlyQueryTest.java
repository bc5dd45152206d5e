package org.warcline.system.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class CostlyQueryTest {
    private static String query(Shelf shelf, List<String> filters) {
        return shelf.route("cdx") + "?url=example.org/*"
                + filters.stream()
                        .map(filter -> "&filter=" + URLEncoder.encode(filter, UTF_8))
                        .collect(Collectors.joining());
    }

    @Test
    void filtersAreRefusedByWhatTheyCostTogether() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.ingest(Octs.gzip(Rec.response("http://example.org/2024/page", "body")))
                .ok();

        for (List<String> costly : List.of(
                List.of("url:(?:.*)" + ".{0,1000}".repeat(10)),
                List.of("url:.{0,1000}", "urlkey:.{0,1000}"),
                List.of("url:.{0,1000}\\Q\\E{0,3}"))) {
            Http reply = Http.get(query(shelf, costly));
            assertThat(reply.status()).as("%s", costly).isEqualTo(400);
            assertThat(reply.body()).contains("filter is too");
        }
        for (List<String> usual : List.of(
                List.of("url:.{0,1000}"),
                List.of("url:.*/\\d{4}/\\p{L}{1,200}", "!url:.*\\x{9999}.*", "status:200", "~mime:text"))) {
            assertThat(Http.get(query(shelf, usual)).body()).as("%s", usual).contains("/2024/page");
        }
    }

    /** Each URL takes a large part of a second to match, and none passes, so nothing is written for many minutes. */
    @Test
    void aQueryThatWritesNothingStopsWhenItsClientLeaves() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.ingest(Octs.gzip(IntStream.range(0, 800)
                        .mapToObj(n -> Rec.response("http://example.org/" + n + "#" + "a".repeat(10_000), ""))
                        .toArray(Rec[]::new)))
                .ok();

        try (Readers readers = new Readers()) {
            readers.ask(query(shelf, List.of("url:(?:.*).{0,1000}!")));
            Wait.until("the query runs", CostlyQueryTest::isQueryRunning);
        }

        Wait.until("the query has stopped", () -> !isQueryRunning());
    }

    private static boolean isQueryRunning() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .anyMatch(frame -> frame.getClassName().endsWith(".CdxQuery")
                        && frame.getMethodName().equals("writeTo"));
    }
}
