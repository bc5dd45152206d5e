package org.warcline.warc.framing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.text;
import static org.warcline.warc.fixture.Octs.zip;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Span;
import org.warcline.warc.fixture.Found;
import org.warcline.warc.fixture.Packed;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.record.Header;

class FormatsTest {
    private final Rec first = Rec.response("http://example.org/1", payload(1, 700));
    private final Rec second = Rec.response("http://example.org/2", payload(2, 900));

    @Test
    void givesTheExactRangeOfEachGzipMember() throws IOException {
        Found found = Found.in(gzip(first, second));

        assertThat(found.records())
                .extracting(Found.Item::span, Found.Item::isMember)
                .containsExactly(
                        tuple(new Span(null, 0, gzip(first).length(), null), true),
                        tuple(new Span(null, gzip(first).length(), gzip(second).length(), null), true));
        assertThat(found.findings()).isEmpty();
    }

    @Test
    void findsTheSameInEveryContainer() throws IOException {
        String plain = plain(first, second);
        List<String> files = List.of(
                plain,
                gzip(first, second),
                gzip(plain),
                gzip(plain.substring(0, 100)) + gzip(plain.substring(100, 1300)) + gzip(plain.substring(1300)),
                zstd(plain, null),
                zstd(first.text(), null) + zstd(second.text(), null));
        for (String file : files) {
            Found found = Found.in(file);

            assertThat(found.records()).extracting(Found.Item::block).containsExactly(first.block(), second.block());
            assertThat(found.findings()).isEmpty();
            assertThat(found.framing().reversible()).isTrue();
            assertThat(found.framing().uncompressedSha256()).isEqualTo(hex("SHA-256", plain));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsZstdWithADictionary(boolean dictionaryIsCompressed) throws IOException {
        String dictionary = first.text();
        String stored = dictionaryIsCompressed ? zstd(dictionary, null) : dictionary;
        String frame = text(ByteBuffer.allocate(8)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(0x184D2A5D)
                        .putInt(stored.length())
                        .array())
                + stored;

        Found found = Found.in(frame + zstd(first.text(), dictionary) + zstd(second.text(), dictionary));

        assertThat(found.ids()).containsExactly(first.id(), second.id());
        assertThat(found.framing().reversible()).isTrue();
    }

    private static String zstd(String content, String dictionary) {
        return text(
                dictionary == null
                        ? Zstd.compress(bytes(content))
                        : Zstd.compressUsingDict(bytes(content), bytes(dictionary), 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"WARC/1.0", "WARC/1.1", "WARC/0.17", "WARC/0.18", "warc/1.0"})
    void keepsEveryVersionWithNamedFieldsAsItIs(String version) throws IOException {
        Rec record = Rec.of("x-future", "urn:x", "text/plain", "block")
                .version(version)
                .with("X-Unknown", "caf\u00e9\r\n\tfolded");

        Found found = Found.in(record.text());

        assertThat(found.records().get(0).header().text() + "block\r\n\r\n").isEqualTo(record.text());
        assertThat(found.framing().migrated()).isFalse();
    }

    @Test
    void aRecordLargerThanTheBuffersIsOneMemberStill() throws IOException {
        Rec large = Rec.response("http://example.org/large", payload(3, Spool.MEMORY + 100_000));

        Found found = Found.in(gzip(first, large, second));

        assertThat(found.records()).allMatch(Found.Item::isMember).hasSize(3);
        assertThat(found.records().get(1).facts().content().sha256())
                .isEqualTo(hex("SHA-256", payload(3, Spool.MEMORY + 100_000)));
    }

    @Test
    void aWarcInsideAPayloadStaysAPayload() throws IOException {
        Rec outer = Rec.response("http://example.org/a.warc", plain(first, second));

        assertThat(Found.in(plain(outer, first)).ids()).containsExactly(outer.id(), first.id());
    }

    @Test
    void migratesArcWithDatesKeptAndTheSameIdsEachTime() throws IOException {
        String arc = "filedesc://a.arc 0.0.0.0 19990101000000 text/plain 9\n1 0 Test\n\n"
                + "dns:example.org 192.0.2.53 19990102030404 text/dns 4\nA 1\n\n"
                + "http://example.org/caf\u00e9 192.0.2.1 19990102030405 text/plain "
                + first.block().length() + "\n" + first.block() + "\n"
                + "http://example.org/old 192.0.2.1 199901020304 text/html; charset=x 200 - - 99 a.arc 3\n<p>\n";

        Found found = Found.in(arc);

        assertThat(found.records())
                .extracting(
                        r -> r.facts().type(),
                        r -> r.facts().url(),
                        r -> r.facts().date(),
                        r -> r.header().first("content-type"))
                .containsExactly(
                        tuple("warcinfo", null, "1999-01-01T00:00:00Z", "application/warc-fields"),
                        tuple("metadata", "filedesc://a.arc", "1999-01-01T00:00:00Z", "text/plain"),
                        tuple("response", "dns:example.org", "1999-01-02T03:04:04Z", "text/dns"),
                        tuple(
                                "response",
                                "http://example.org/caf%E9",
                                "1999-01-02T03:04:05Z",
                                "application/http;msgtype=response"),
                        tuple("resource", "http://example.org/old", "1999-01-02T03:04:00Z", "text/html; charset=x"));
        assertThat(found.records())
                .allMatch(record -> record.header().startLine().equals("WARC/1.1"));
        assertThat(found.records().get(3).block()).isEqualTo(first.block());
        assertThat(found.ids()).doesNotHaveDuplicates().isEqualTo(Found.in(arc).ids());
        assertThat(found.findings()).isEmpty();
        assertThat(found.framing())
                .extracting(Framing::migrated, Framing::reversible)
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "warc/0.9, message/http uuid:1, with header",
        "WARC/0.10, uuid:1 application/http; msgtype=response, with header",
        "WARC/0.10, uuid:1 message/http, with trailer",
        "WARC/0.10, uuid:1 message/http, block alone"
    })
    void migratesThePositionalDraftsHoweverTheyCount(String version, String typeAndId, String counted)
            throws IOException {
        String header = version + " ############ response http://example.org/ 20060901120000 " + typeAndId
                + "\r\nIP-Address: 192.0.2.1\r\nRelated-Record-ID: uuid:2\r\n\r\n";
        int length = first.block().length()
                + (counted.equals("block alone") ? 0 : header.length())
                + (counted.equals("with trailer") ? 4 : 0);
        String record = header.replace("############", "%012d".formatted(length)) + first.block() + "\r\n\r\n";

        Found found = Found.in(record + record);

        assertThat(found.findings()).isEmpty();
        assertThat(found.records()).hasSize(2).allSatisfy(migrated -> {
            assertThat(migrated.block()).isEqualTo(first.block());
            assertThat(migrated.header().startLine()).isEqualTo("WARC/1.1");
            assertThat(migrated.header().first("warc-ip-address")).isEqualTo("192.0.2.1");
            assertThat(migrated.header().first("content-type")).startsWith("application/http");
            assertThat(migrated.facts())
                    .extracting(Facts::id, Facts::date, Facts::concurrentTo)
                    .containsExactly("<urn:uuid:1>", "2006-09-01T12:00:00Z", List.of("<urn:uuid:2>"));
        });
    }

    @Test
    void readsPackagesThreeDeepAndNoDeeper() throws IOException {
        String third = zip(
                "archive/a.warc.gz",
                gzip(first),
                "indexes/index.cdx.gz",
                gzip("org,example)/ 2024 {}"),
                "deeper.wacz",
                zip("archive/b.warc", second.text()));

        Found found = Found.in(zip("datapackage.json", "{}", "2.wacz", zip("3.wacz", third)));

        assertThat(found.records())
                .extracting(record -> record.span().entry())
                .containsExactly("2.wacz!/3.wacz!/archive/a.warc.gz");
        assertThat(found.findings()).extracting(Finding::cause).containsExactly("packages are nested more than 3 deep");
    }

    @Test
    void aWarcinfoCoversWhatFollowsItInItsOwnFileUnlessARecordNamesAnother() throws IOException {
        Rec info = Rec.warcinfo();

        Found found = Found.in(zip(
                "a.warc", plain(info, first, second.with("WARC-Warcinfo-ID", "<urn:other>")), "b.warc", first.text()));

        assertThat(found.records())
                .extracting(record -> record.facts().warcinfo())
                .containsExactly(null, info.id(), "<urn:other>", null);
    }

    @Test
    void refusesWhatIsNoArchive() throws IOException {
        for (String file : List.of("hello", gzip("hello"), zip("a.txt", "hello"), Packed.tar("a.txt", "hello"))) {
            assertThatThrownBy(() -> Found.in(file))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageStartingWith("no WARC or ARC record");
        }
        for (String file : List.of("", gzip(""))) {
            assertThatThrownBy(() -> Found.in(file))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageStartingWith("the file is empty");
        }
    }

    @Test
    void refusesAFileThatExpandsPastTheLimit() throws IOException {
        String plain = Rec.response("http://example.org/", "0".repeat(20 << 20)).text();
        for (String file : List.of(plain, gzip(plain), zstd(plain, null), zip("a.warc.gz", gzip(plain)))) {
            assertThatThrownBy(() -> Found.in(file, 1 << 20))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("ingest.max-uncompressed-size");
        }
    }

    @Test
    void takesAHeaderOfEightMebibytesAndRefusesOnlyTheRecordWithALongerOne() throws IOException {
        int room = Header.LIMIT
                - (first.text().length() - first.block().length() - 4)
                + first.get("WARC-Target-URI").length();
        Rec longest = first.with("WARC-Target-URI", "data:," + "x".repeat(room - 6));
        Rec tooLong = first.with("WARC-Target-URI", "data:," + "x".repeat(room - 5));

        Found found = Found.in(gzip(longest, tooLong, second));

        assertThat(found.ids()).containsExactly(longest.id(), second.id());
        assertThat(found.faults())
                .containsExactly("header-too-large@" + gzip(longest).length());
    }
}
