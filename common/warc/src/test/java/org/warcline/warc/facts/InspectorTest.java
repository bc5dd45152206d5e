package org.warcline.warc.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.chunked;
import static org.warcline.warc.fixture.Octs.digest;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.sha1;

import com.google.common.base.Ascii;
import com.google.common.io.BaseEncoding;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.fixture.Found;
import org.warcline.warc.fixture.Rec;

class InspectorTest {
    private static final String URL = "http://example.org/";
    private static final String BODY = payload(1, 600);
    private static final Rec PLAIN = Rec.response(URL, BODY);

    static Stream<Arguments> reuse() {
        return Stream.of(
                Arguments.of("an ordinary response", PLAIN, true, true),
                Arguments.of(
                        "a digest that cannot be checked", PLAIN.with("WARC-Payload-Digest", "tiger:0abc"), true, true),
                Arguments.of("a resource", Rec.of("resource", "file:///a", "text/plain", BODY), true, true),
                Arguments.of("a chunked response", Rec.response(URL, Rec.CHUNKED, chunked(BODY, 100)), true, true),
                Arguments.of(
                        "a false block digest beside a true payload digest",
                        PLAIN.with("WARC-Block-Digest", "sha1:" + sha1("x"))
                                .with("WARC-Payload-Digest", "sha1:" + sha1(BODY)),
                        true,
                        true),
                Arguments.of(
                        "a chunk trailer",
                        Rec.response(
                                URL, Rec.CHUNKED, chunked(BODY, 100).replace("0\r\n\r\n", "0\r\nExpires: 0\r\n\r\n")),
                        false,
                        true),
                Arguments.of(
                        "a date that replay tools cannot read",
                        PLAIN.with("WARC-Date", "2009-03-65T08:43:19-0800"),
                        false,
                        true),
                Arguments.of("a URL that is not UTF-8", PLAIN.with("WARC-Target-URI", URL + "\u00e9"), false, true),
                Arguments.of(
                        "a URL too long to ask for",
                        PLAIN.with("WARC-Target-URI", URL + "x".repeat(9000)),
                        false,
                        true),
                Arguments.of(
                        "a field that a revisit would overwrite", PLAIN.with("WARC-Refers-To", "<urn:x>"), true, false),
                Arguments.of("a redirect", Rec.response(URL, "HTTP/1.1 301 Moved\r\n\r\n", BODY), false, false),
                Arguments.of("a truncated record", PLAIN.with("WARC-Truncated", "time"), false, false),
                Arguments.of("a first segment", PLAIN.with("WARC-Segment-Number", 1), false, false),
                Arguments.of(
                        "chunks that stop short",
                        Rec.response(URL, Rec.CHUNKED, chunked(BODY, 100).substring(0, 550)),
                        false,
                        false),
                Arguments.of(
                        "a false payload digest", PLAIN.with("WARC-Payload-Digest", "sha1:" + sha1("x")), false, false),
                Arguments.of(
                        "a false block digest alone",
                        PLAIN.with("WARC-Block-Digest", "sha1:" + sha1("x")),
                        false,
                        false),
                Arguments.of(
                        "a response that is not HTTP",
                        Rec.of("response", "dns:example.org", "text/dns", BODY),
                        false,
                        false));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void reuse(String what, Rec record, boolean mayBeOriginal, boolean mayBeRevisit) throws IOException {
        assertThat(Found.factsOf(record).content())
                .as(what)
                .extracting(Content::mayBeOriginal, Content::mayBeRevisit)
                .containsExactly(mayBeOriginal, mayBeRevisit);
    }

    @Test
    void theKeyIsThePayloadAndItsFraming() throws IOException {
        String sha256 = hex("SHA-256", BODY);

        assertThat(Found.factsOf(PLAIN).content().dedupeKey()).isEqualTo(sha256 + " plain");
        assertThat(Found.factsOf(Rec.response(URL, Rec.CHUNKED, chunked(BODY, 7)))
                        .content()
                        .dedupeKey())
                .isEqualTo(sha256 + " chunked");
        assertThat(Found.factsOf(Rec.response(URL, Rec.CHUNKED, BODY)).content().dedupeKey())
                .isEqualTo(sha256 + " plain");
        assertThat(Found.factsOf(Rec.of("resource", URL, "image/png", BODY))
                        .content()
                        .dedupeKey())
                .isEqualTo(sha256 + " resource image/png");
    }

    @Test
    void acceptsEverySpellingOfATrueDigest() throws IOException {
        List<String> spellings = List.of(
                "sha1:" + sha1(BODY),
                "SHA-1:" + Ascii.toLowerCase(sha1(BODY)),
                "sha1:" + hex("SHA-1", BODY),
                "sha-256:" + Ascii.toUpperCase(hex("SHA-256", BODY)),
                "md5:" + hex("MD5", BODY),
                "md5:" + BaseEncoding.base32().encode(digest("MD5", BODY)),
                "sha256:" + BaseEncoding.base32().encode(digest("SHA-256", BODY)),
                "sha512:" + BaseEncoding.base64().encode(digest("SHA-512", BODY)));
        for (String spelling : spellings) {
            Found found = Found.in(PLAIN.with("WARC-Payload-Digest", spelling).text());

            assertThat(found.findings()).as(spelling).isEmpty();
            assertThat(found.records().get(0).facts().capture().digest()).isEqualTo(sha1(BODY));
            assertThat(found.records().get(0).facts().referent().digest()).isEqualTo(spelling);
        }
    }

    @Test
    void blake3IsChecked() throws IOException {
        // The first of the official test vectors.
        String ofNothing = "blake3:af1349b9f5f9a1a6a0404dea36dcc9499bcb25c9adc112b7cc9a93cae41f3262";

        assertThat(Found.in(Rec.response(URL, "")
                                .with("WARC-Payload-Digest", ofNothing)
                                .text())
                        .findings())
                .isEmpty();
        assertThat(Found.in(PLAIN.with("WARC-Payload-Digest", ofNothing).text()).faults())
                .containsExactly("false-payload-digest@0");
    }

    @Test
    void anOriginalWithNoDigestIsNamedByTheSha1OfItsStoredBody() throws IOException {
        assertThat(Found.factsOf(Rec.response(URL, Rec.CHUNKED, chunked(BODY, 50)))
                        .referent()
                        .digest())
                .isEqualTo("sha1:" + sha1(chunked(BODY, 50)));
    }

    @ParameterizedTest
    @CsvSource({
        "2016-01, 20160101000000",
        "2016, 20160101000000",
        "2019-11-18T12:56:03.352903999Z, 20191118125603",
        "2008-04-30t20:48:25z, 20080430204825",
        "2024-03-05T00:15+01:00, 20240304231500",
        "2009-03-65T08:43:19-0800, 20090306164319",
        "2016-12-31T23:59:60Z, 20161231235959"
    })
    void readsDatesOfEveryPrecision(String date, String timestamp) throws IOException {
        assertThat(Found.factsOf(PLAIN.with("WARC-Date", date)).capture().timestamp())
                .isEqualTo(timestamp);
    }

    @Test
    void aRecordWithNoDateTakesThatOfTheOneBefore() throws IOException {
        Found found = Found.in(plain(PLAIN.at(5), PLAIN.with("WARC-Date", "2024-02-30T00:00:00Z")));

        assertThat(found.records().get(1).facts().capture().timestamp()).isEqualTo("20240305101505");
        assertThat(found.findings()).extracting(Finding::code).containsExactly("bad-date");
    }

    @Test
    void keepsTheReasonForATruncation() throws IOException {
        assertThat(Found.factsOf(PLAIN.with("WARC-Truncated", "x-quota")).truncated())
                .isEqualTo("x-quota");
    }
}
