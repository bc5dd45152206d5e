package org.warcline.warc.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Content;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.fixture.Found;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.record.WarcRecord;

class ResponseTest {
    private static final String URL = "http://example.org/";
    private static final String TYPE = "Content-Type: text/html\r\n";
    private static final String OK = "HTTP/1.1 200 OK\r\n" + TYPE;
    private static final String CHUNKS = OK + "Transfer-Encoding: chunked\r\n\r\n";
    private static final String BODY = "<p>tide";

    private static Response read(Rec record) throws IOException {
        return Response.of(WarcRecord.parse(Bytes.of(Octs.bytes(record.text()))));
    }

    private static String payload(Rec record) throws IOException {
        return Octs.text(read(record).stream().readAllBytes());
    }

    static Stream<Arguments> isReadAsABrowserDoes() {
        return Stream.of(
                Arguments.of(
                        "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 103 Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 404 No\r\n"
                                + TYPE + "\r\n" + BODY,
                        404),
                Arguments.of("HTTP/1.1 100 Continue\r\n\r\n\r\n" + CHUNKS + Octs.chunked(BODY, 3), 200),
                Arguments.of("HTTP 302 Found\n" + TYPE + "\n" + BODY, 302),
                Arguments.of("\r\n\r\n\r\n" + OK + "\r\n" + BODY, 200),
                Arguments.of("\u00ef\u00bb\u00bf" + OK + "\r\n" + BODY, 200),
                Arguments.of("ICY 200 OK\r\n" + TYPE + "\r\n" + BODY, 200),
                Arguments.of("\r\nhttp/1.0\t 999 Denied\r\n" + TYPE + "\r\n" + BODY, 999),
                Arguments.of("\nHTTP/1.0 200 OK\r" + TYPE + "\r\n" + BODY, 200),
                Arguments.of(CHUNKS + "3\n<p>\n04 ; a=b\ntide\n0\n\n", 200),
                Arguments.of(CHUNKS + "\r\n3\r\n<p>\r\n\r\n4\r\ntide\r\n0", 200),
                Arguments.of(OK + "Transfer-Encoding: gzip, chunked\r\n\r\n" + Octs.chunked(Octs.gzip(BODY), 9), 200),
                Arguments.of(OK + "Content-Length: 7\r\nContent-Length: 7\r\n\r\n" + BODY + "\r\n", 200));
    }

    @ParameterizedTest
    @MethodSource
    void isReadAsABrowserDoes(String block, int status) throws IOException {
        Rec record = Rec.response(URL, block, "");
        Facts facts = Found.factsOf(record);

        assertThat(payload(record)).isEqualTo(BODY);
        assertThat(facts.capture()).extracting(Capture::status, Capture::mime).containsExactly(status, "text/html");
        assertThat(facts.payloadSha256()).isEqualTo(Octs.hex("SHA-256", BODY));
        assertThat(facts.fragment()).isNull();
        assertThat(facts.content().mayBeOriginal() || facts.content().mayBeRevisit())
                .as("pywb reads it otherwise")
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {BODY, "HTTP is a protocol.\nIt is old.", "http://example.org/a\nhttp://example.org/b", "\n\n<p>"
            })
    void aResponseWithoutAHeadIsAllBody(String body) throws IOException {
        Rec record = Rec.response(URL, "", body);

        assertThat(payload(record)).isEqualTo(body);
        assertThat(read(record).status()).isEqualTo(200);
        assertThat(read(record).contentType()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0\n", "12\nmonths", "cafe\n"})
    void aBodyThatWasStoredDecodedIsNotTakenForChunks(String body) throws IOException {
        assertThat(payload(Rec.response(URL, CHUNKS, body))).isEqualTo(body);
    }

    @Test
    void aStrayLineIsLeftOutWhereLengthAndDigestAgree() throws IOException {
        Rec stray = Rec.response(URL, OK + "Content-Length: 7\r\n\r\n", "\r\n" + BODY);
        Rec proven = stray.with("WARC-Payload-Digest", "sha1:" + Octs.sha1(BODY));

        assertThat(payload(proven)).isEqualTo(BODY);
        assertThat(Found.in(proven.text()).findings()).isEmpty();
        assertThat(payload(stray)).isEqualTo("\r\n" + BODY);
        assertThat(payload(stray.with("WARC-Payload-Digest", "sha1:" + Octs.sha1("\r\n" + BODY))))
                .isEqualTo("\r\n" + BODY);
    }

    @Test
    void theIndexHasTheFinalDigestEvenIfTheCrawlerHashedTheFinalHeadToo() throws IOException {
        Rec record = Rec.response(URL, "HTTP/1.1 100 Continue\r\n\r\n", OK + "\r\n" + BODY)
                .with("WARC-Payload-Digest", "sha1:" + Octs.sha1(OK + "\r\n" + BODY));

        assertThat(Found.factsOf(record).capture().digest()).isEqualTo(Octs.sha1(BODY));
        assertThat(Found.in(record.text()).findings()).isEmpty();
    }

    @Test
    void aHeadWithALineOfBlanksStaysWhole() throws IOException {
        Rec record = Rec.response(URL, "HTTP/1.1 200 OK\r\nServer: old\r\n \r\n" + TYPE + "\r\n", BODY);

        assertThat(payload(record)).isEqualTo(BODY);
        assertThat(Found.factsOf(record).content())
                .extracting(Content::mayBeOriginal, Content::mayBeRevisit)
                .containsOnly(false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text/plain ~ Text/HTML                       | text/html
            text/html; charset=koi8-r ~ text/html        | text/html; charset=koi8-r
            text/plain; charset=koi8-r, text/html ~ */*  | text/html
            text/html; a="x, image/png" ~ html           | text/html
            unknown/unknown                              | null
            """)
    void theLastUsableTypeCounts(String values, String type) throws IOException {
        String head = "HTTP/1.1 200 OK\r\nContent-Type: " + values.replace("~", "\r\nContent-Type:") + "\r\n\r\n";

        assertThat(String.valueOf(read(Rec.response(URL, head, BODY)).contentType()))
                .isEqualTo(type);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            206 | Content-Range: bytes 0-6/7                   |
            206 | Content-Range: bytes 0-6/8                   | range
            206 | Content-Range: bytes 0-6/*                   | range
            206 | Content-Range: bytes 0-7/8                   | range
            200 | Content-Length: 8                            | truncated
            302 | Content-Length: 8                            |
            200 | Content-Length: 27 ~Content-Encoding: gzip   |
            """)
    void tellsAFragmentFromAWhole(int status, String fields, String fragment) throws IOException {
        Rec record = Rec.response(URL, "HTTP/1.1 " + status + "\r\n" + fields.replace("~", "\r\n") + "\r\n\r\n", BODY);

        assertThat(Found.factsOf(record).fragment()).isEqualTo(fragment);
    }

    @Test
    void aCutHeadAnEmptyBlockAndCutGzipAreTruncatedThoughNoLengthSaysSo() throws IOException {
        for (String block : List.of(
                OK + "Content-Le",
                "",
                OK + "Content-Encoding: gzip\r\n\r\n"
                        + Octs.gzip(Octs.payload(1, 2000)).substring(0, 900))) {
            assertThat(Found.factsOf(Rec.response(URL, block, "")).fragment()).isEqualTo("truncated");
        }
        assertThat(Found.factsOf(Rec.response(URL, OK + "\r\n", "")).fragment()).isNull();
    }

    @Test
    void onlyTheCodingsThatTheBytesHaveAreNamed() throws IOException {
        String head = OK + "Content-Encoding: gzip\r\nContent-Encoding: GZIP, identity\r\n\r\n";

        assertThat(read(Rec.response(URL, head, Octs.gzip(BODY))).contentCodings())
                .containsExactly("gzip");
    }
}
