package org.warcline.system.reading;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

/** RightsTest, NoTraceTest and EmbargoTest ask by this way too, since their queries are about one URL. */
class FastCdxRouteTest {
    private static Shelf shelf;

    @BeforeAll
    static void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        Stream<Rec> many = IntStream.range(0, 500)
                .mapToObj(second ->
                        Rec.response("http://example.org/many", "n" + second).at(second));
        Stream<Rec> few = Stream.of(
                Rec.response("http://example.org/a;b?c=d", "one"),
                Rec.response("http://example.org/a;b?c=d", "two").at(60),
                Rec.response("http://example.org/hidden", "three"));
        shelf.ingest(Octs.gzip(Stream.concat(many, few).toArray(Rec[]::new))).ok();
        shelf.run("block", "--url=example.org/hidden", "--reason=A complaint").ok();
    }

    /** Only the fast route knows the length of a listing before it is sent. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "url=example.org/a;b%3Fc%3Dd|true",
                "url=example.org/a;b%3Fc%3Dd&closest=20240305101600&sort=closest&limit=1&output=json|true",
                "url=example.org/many&limit=-2&fl=timestamp,url&filter=status:200|true",
                "url=example.org/hidden|true",
                "url=example.org/absent&output=cdxj|true",
                "url=example.org/many|false",
                "url=example.org/a*|false",
                "url=example.org/a&limit=few|false",
                "url=example.org/a&url=example.org/b|false",
                "url=example.org/a&colour=red|false",
                "url=|false"
            })
    void itAnswersAsTheRouteDoes(String query, boolean isFast) throws IOException {
        Http plain = Http.get(shelf.route("cdx") + "?" + query);
        Http byRoute = Http.get(shelf.route("cdx") + "?" + query, "Cookie", "any=thing");

        assertThat(plain.status()).isEqualTo(byRoute.status());
        assertThat(plain.body()).isEqualTo(byRoute.body()).doesNotContain("example.org/hidden");
        assertThat(plain.header("Content-Type")).isEqualTo(byRoute.header("Content-Type"));
        assertThat(namesOfHeaders(plain)).isEqualTo(namesOfHeaders(byRoute));
        assertThat(plain.status() == 200 && plain.header("Content-Length") != null)
                .isEqualTo(isFast);
    }

    private static List<String> namesOfHeaders(Http reply) {
        return reply.headers().map().keySet().stream()
                .filter(name -> !name.matches("(?i)content-length|transfer-encoding"))
                .map(Ascii::toLowerCase)
                .toList();
    }

    @Test
    void aPageOfAnotherSiteIsRefused() throws IOException {
        assertThat(Http.get(shelf.route("cdx") + "?url=example.org/many&limit=1", "Origin", "http://elsewhere.example")
                        .status())
                .isEqualTo(403);
    }

    @Test
    void requestsThatAreSentAheadAreAnsweredInTheirOrder() throws IOException {
        URI route = URI.create(shelf.route("cdx"));
        StringBuilder requests = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (int number = 0; number < 50; number++) {
            String timestamp = "202403051015%02d".formatted(number);
            requests.append(
                    "GET %s?url=example.org/many%s&from=%s&limit=1&fl=timestamp HTTP/1.1\r\nHost: localhost\r\n%s\r\n"
                            .formatted(
                                    route.getPath(),
                                    number % 7 == 3 ? "*" : "",
                                    timestamp,
                                    number == 49 ? "Connection: close\r\n" : ""));
            expected.add(timestamp);
        }

        try (Socket socket = new Socket(route.getHost(), route.getPort())) {
            socket.getOutputStream().write(Octs.bytes(requests.toString()));

            assertThat(Octs.text(socket.getInputStream().readAllBytes())
                            .lines()
                            .filter(line -> line.matches("\\d{14}")))
                    .containsExactlyElementsOf(expected);
        }
    }
}
