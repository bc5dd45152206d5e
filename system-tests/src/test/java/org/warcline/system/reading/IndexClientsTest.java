package org.warcline.system.reading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.uncompressed;

import java.io.IOException;
import java.net.URL;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.netpreserve.jwarc.MessageHeaders;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;

/** The requests that replay tools and crawlers send, on a URL with one original and 300 revisits. */
class IndexClientsTest {
    private static final String URL = "http://example.org/logo?size=2";
    private static final String BODY = payload(1, 2000);
    private static Shelf shelf;
    private static String index;

    @BeforeAll
    static void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        index = shelf.server().url() + "/cdx/" + shelf.name();
        shelf.ingest(gzip(IntStream.rangeClosed(0, 300)
                        .mapToObj(minute -> Rec.response(URL, BODY).at(60 * minute))
                        .toArray(Rec[]::new)))
                .ok();
    }

    private static List<Line> pywb(String url, String closest) throws IOException {
        return Line.parseAll(Http.get(index + "?url=" + URLEncoder.encode(url, UTF_8) + "&closest=" + closest
                        + "&sort=closest&limit=100&matchType=exact")
                .body());
    }

    @Test
    void pywbFindsTheOriginalOfTheLastRevisit() throws IOException {
        Line revisit = pywb(URL, "20240305151500").get(0);
        MessageHeaders header = shelf.header(revisit);

        List<Line> near = pywb(
                header.sole("WARC-Refers-To-Target-URI").orElseThrow(),
                header.sole("WARC-Refers-To-Date").orElseThrow().replaceAll("\\D", ""));

        assertThat(revisit).extracting(Line::timestamp, Line::isRevisit).containsExactly("20240305151500", true);
        assertThat(near)
                .hasSize(100)
                .filteredOn(line -> !line.isRevisit() && line.digest().contains(revisit.digest()))
                .hasSize(1)
                .containsExactly(near.get(0));
        assertThat(shelf.fetch(near.get(0))).contains(BODY);
    }

    @Test
    void jwarcDeduplicatesAgainstIt() throws IOException {
        Function<String, Rec> crawled = body -> Rec.response(URL, body)
                .with("WARC-Payload-Digest", "sha1:" + sha1(body))
                .at(86_400);
        Path crawl = Files.write(
                shelf.inputs().resolve("new.warc.gz"),
                bytes(gzip(crawled.apply(BODY), crawled.apply(payload(2, 2000)))));

        try (Child jwarc =
                Child.java(org.netpreserve.jwarc.tools.WarcTool.class, "dedupe", "--cdx-server", index, crawl)) {
            jwarc.finish().ok();
        }

        assertThat(uncompressed(read(crawl.resolveSibling("new-dedup.warc.gz"))))
                .contains("WARC-Type: revisit", "WARC-Refers-To-Target-URI: " + URL, payload(2, 2000))
                .doesNotContain(BODY);
    }
}
