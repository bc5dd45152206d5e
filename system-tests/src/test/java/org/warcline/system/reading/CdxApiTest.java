package org.warcline.system.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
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
import org.xml.sax.InputSource;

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
            url=example.org/page&sort=reverse | 404 301 - 200
            url=example.org/page&sort=closest&closest=20240306110000 | 301 404 - 200
            url=example.org/page&closest=20240305101530&limit=2 | 200 -
            url=example.org/page&closest=2030&to=20240306 | 301 - 200
            url=example.org/page&from=20240306&to=2024-03-06 | 301
            url=example.org/page&from=2025&to=2024 |
            url=example.org/page&limit=-2 | 301 404
            url=example.org/page&limit=-1&sort=reverse | 200
            url=example.org/page&limit=0 |
            url=example.org/page&filter=status:[23].. | 200 301
            url=example.org/page&filter=!mimetype:warc/revisit&filter=~!mime:html | 200 301
            url=example.org/page&filter=status:0 |
            url=example.org/page&omitSelfRedirects=true | 200 - 404
            url=example.org/page&collapse=digest | 200 301 404
            url=example.org/page&collapseToLast=timestamp:8 | - 301 404
            url=example.org/page&collapse=timestamp:8&limit=-3 | 200 301 404
            urlkey=org,example)/page&limit=1 | 200
            url=example.org/pages;v=1 | -
            url=example.org/api |
            url=example.org/api&method=post&requestBody=q%3DA+b | 200
            url=example.org/api%3F__wb_method%3DPOST%26q%3DA+b | 200
            """)
    void oneUrlsCapturesAreChosenAndOrdered(String query, String statuses) throws IOException {
        assertThat(ask(query + "&fl=status"))
                .extracting(
                        Http::status, reply -> reply.body().replace('\n', ' ').strip())
                .containsExactly(200, Objects.toString(statuses, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            url=example.org/page* | org,example)/page org,example)/pages;v=1
            url=example.org/page&matchType=prefix&sort=reverse | org,example)/pages;v=1 org,example)/page
            url=example.org/p*&from=20240307 | org,example)/page
            url=sub.example.org/any&matchType=host | org,example,sub)/
            url=*.example.org&filter=~urlkey:)/&filter=!~urlkey:api | org,example)/page org,example)/pages;v=1 org,example,sub)/
            url=sub.example.org&matchType=range | org,example,sub)/ orgy,example)/
            """)
    void eachMatchTypeFindsItsKeys(String query, String keys) throws IOException {
        assertThat(ask(query + "&fl=urlkey&collapse=urlkey").body().lines()).containsExactly(keys.split(" "));
    }

    @Test
    void aDigestInAnySpellingFindsEveryCaptureOfItsPayloadByTime() throws IOException {
        for (String digest : List.of(sha1(BODY), "sha1:" + hex("SHA-1", BODY), hex("SHA-256", BODY))) {
            assertThat(ask("fl=url&digest=" + digest).body().lines())
                    .containsExactly(PAGE, "http://example.orgy/", PAGE, PAGE + "s;v=1");
        }
    }

    @Test
    void eachOutputHasTheFieldsThatWereAskedFor() throws IOException {
        String query = "url=example.org/page&limit=2&fl=timestamp,original,statuscode&output=";

        assertThat(ask(query + "json").json())
                .hasToString(
                        "[[\"timestamp\",\"original\",\"statuscode\"],[20240305101500,\"%1$s\",200],[20240305101600,\"%1$s\",null]]"
                                .formatted(PAGE));
        assertThat(ask(query + "jsondict").json())
                .hasToString(
                        "[{\"timestamp\":20240305101500,\"original\":\"%1$s\",\"statuscode\":200},{\"timestamp\":20240305101600,\"original\":\"%1$s\"}]"
                                .formatted(PAGE));
        assertThat(ask(query + "cdxj").body())
                .startsWith(
                        "org,example)/page 20240305101500 {\"original\":\"" + PAGE + "\",\"statuscode\":\"200\"}\n");
        assertThat(ask("url=absent&output=jsondict").json()).hasToString("[]");
        assertThat(ask("url=example.org/page&limit=1&fl=range").body())
                .isEqualTo("bytes=0-" + (shelf.cdx().get(1).length() - 1) + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "&sort=reverse", "&collapse=urlkey", "&collapseToLast=urlkey"})
    void resumeKeysLeadThroughAListingWithNoGapAndNoRepeat(String options) throws IOException {
        StringBuilder all = new StringBuilder();
        for (String key = ""; key != null; ) {
            String[] page = ask("url=*&limit=2&showResumeKey=true&resumeKey=" + key + options)
                    .body()
                    .split("\n\n");
            all.append(page[0].strip()).append('\n');
            key = page.length == 1 ? null : page[1].strip();
        }
        assertThat(all).hasToString(ask("url=*" + options).body()).hasLineCount(options.contains("collapse") ? 5 : 8);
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
    void openWaybacksQueriesAreAnsweredInXml() throws Exception {
        XPath path = XPathFactory.newInstance().newXPath();
        String captures =
                ask("q=type%3Aurlquery+url%3Ahttp%253A%252F%252Fexample.org%252Fpage+date%3A20240306000000&count=2&start_page=2")
                        .body();
        String urls = ask("q=type%3Aprefixquery+url%3Aexample.org%252Fp").body();
        String none = ask("q=type%3Aurlquery+url%3Aexample.org%252F%253Cb%253E").body();

        assertThat(path.evaluate(
                        "concat(//result[closest]/capturedate, ' ', //result[2]/httpresponsecode, ' ', //firstreturned, ' ', //numreturned, ' ', //numresults)",
                        new InputSource(new StringReader(captures))))
                .isEqualTo("20240306101500 404 2 2 4");
        assertThat(path.evaluate(
                        "concat(//result[1]/numcaptures, ' ', //result[1]/numversions, ' ', //result[2]/originalurl, ' ', //resultstype)",
                        new InputSource(new StringReader(urls))))
                .isEqualTo("4 3 " + PAGE + "s;v=1 resultstypeurl");
        assertThat(path.evaluate("/wayback/error/title", new InputSource(new StringReader(none))))
                .isEqualTo("Resource Not In Archive");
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
