package org.warcline.system.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class CdxApiTest {
    private static final String BODY = payload(1, 600);
    private static final String PAGE = "http://example.org/page";
    private static final int DAY = 86_400;
    private static Shelf shelf;

    @BeforeAll
    static void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        Rec post = Rec.response("http://example.org/api", "answer");
        shelf.ingest(gzip(
                        Rec.response(PAGE, BODY),
                        Rec.response(PAGE, BODY).at(60),
                        Rec.response(PAGE, "HTTP/1.1 301 Moved\r\nLocation: https://www.example.org/page\r\n\r\n", "")
                                .at(DAY),
                        Rec.response(PAGE, "HTTP/1.1 404 Gone\r\nContent-Type: text/html\r\n\r\n", "gone")
                                .at(2 * DAY),
                        Rec.response(PAGE + "s;v=1", BODY).at(DAY),
                        Rec.request(
                                "POST",
                                "http://example.org/api",
                                "Content-Type: application/x-www-form-urlencoded\r\n",
                                "q=A+b"),
                        post,
                        Rec.response("http://sub.example.org/", "below"),
                        Rec.revisit("http://example.orgy/", "identical-payload-digest", Rec.OK)
                                .with("WARC-Payload-Digest", "sha1:" + sha1(BODY))
                                .at(9)))
                .ok();
    }

    private static Http ask(String query) throws IOException {
        return Http.get(shelf.server().url() + "/cdx/" + shelf.name() + "?" + query);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            url=example.org/page | 200 - 301 404
            url=example.org/page&closest=&sort=closest&matchType=exact | 200 - 301 404
            url=example.org/page&from=20240306&to=2024-03-06 | 301
            url=example.org/page&limit=-2 | 301 404
            url=example.org/page&filter=!mimetype:warc/revisit&filter=~!mime:html | 200 301
            url=example.org/page&omitSelfRedirects=true | 200 - 404
            url=example.org/page&collapseToLast=timestamp:8 | - 301 404
            urlkey=org,example)/page&limit=1 | 200
            url=example.org/pages;v=1 | -
            url=example.org/api |
            url=example.org/api&method=post&requestBody=q%3DA+b | 200
            url=example.org/api%3F__wb_method%3DPOST%26q%3DA+b | 200
            """)
    void eachParameterReachesTheQuery(String query, String statuses) throws IOException {
        assertThat(ask(query + "&fl=status"))
                .extracting(
                        Http::status, reply -> reply.body().replace('\n', ' ').strip())
                .containsExactly(200, Objects.toString(statuses, ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "matchType=fuzzy",
                "sort=up",
                "closest=noon",
                "from=March",
                "limit=ten",
                "limit=-10001",
                "filter=status",
                "filter=colour:red",
                "filter=url:(",
                "collapse=url:x",
                "fl=url,colour",
                "output=xml",
                "resumeKey=YQ",
                "accesspoint=public",
                "url=second",
                "urlkey=a",
                "showResumeKey=yes"
            })
    void aBadParameterGets400AndItsName(String parameter) throws IOException {
        Http reply = ask("url=example.org/page&" + parameter);

        assertThat(reply.status() + " " + reply.json().get("message").asText())
                .startsWith("400 The parameter " + parameter.split("=")[0] + " ");
    }

    @Test
    void otherDialectsAndOutputsAreServedFromWhatWasIngested() throws IOException {
        assertThat(ask("fl=url&digest=" + hex("SHA-256", BODY)).body().lines())
                .containsExactly(PAGE, "http://example.orgy/", PAGE, PAGE + "s;v=1");
        assertThat(ask("url=example.org/page&limit=1&fl=range&output=json&showResumeKey=true")
                        .json()
                        .at("/1/0")
                        .asText())
                .isEqualTo("bytes=0-" + (shelf.cdx().get(1).length() - 1));
        assertThat(ask("q=type%3Aurlquery+url%3Ahttp%253A%252F%252Fexample.org%252Fpage&count=2&start_page=2")
                        .body())
                .contains("<firstreturned>2<", "<numreturned>2<");
        assertThat(Http.send("POST", shelf.route("cdx"), "- 20240305 " + PAGE).status())
                .isEqualTo(405);
    }

    @Test
    void repliesKeepTheOrderOfRequestsThatAreSentWithoutWaiting() throws IOException {
        Shelf own = Server.shared().newCollection();
        own.ingest(Octs.gzip(Rec.response("http://example.org/a", "a"), Rec.response("http://example.org/b", "b")))
                .ok();
        String request = "GET /cdx/" + own.name() + "?fl=url&url=example.org/%s HTTP/1.1\r\nHost: localhost\r\n%s\r\n";
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(own.server().url()).getPort())) {
            socket.getOutputStream()
                    .write(Octs.bytes(request.formatted("b", "")
                            + request.formatted("*", "")
                            + request.formatted("a", "")
                            + request.formatted("b", "Connection: close\r\n")));
            assertThat(Octs.text(socket.getInputStream().readAllBytes())
                            .lines()
                            .filter(line -> line.startsWith("http://"))
                            .map(url -> url.substring(19)))
                    .containsExactly("b", "a", "b", "a", "b");
        }
    }
}
