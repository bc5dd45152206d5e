package org.warcline.warc.framing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.flip;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.text;
import static org.warcline.warc.fixture.Octs.zip;

import java.io.IOException;
import java.util.List;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.warc.facts.Content;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Severity;
import org.warcline.warc.fixture.Found;
import org.warcline.warc.fixture.Rec;

class DamageTest {
    private final Rec before = Rec.response("http://example.org/before", payload(1, 700));
    private final Rec hit = Rec.response("http://example.org/hit", payload(2, 900));
    private final Rec after = Rec.response("http://example.org/after", payload(3, 800));

    private void assertLosesOnlyTheHitRecord(String file, String fault) throws IOException {
        Found found = Found.in(file);

        assertThat(found.records()).extracting(Found.Item::block).containsExactly(before.block(), after.block());
        assertThat(found.faults()).containsExactly(fault);
        assertThat(found.framing().reversible()).isFalse();
    }

    @Test
    void aBadCrcCostsOneRecord() throws IOException {
        assertLosesOnlyTheHitRecord(
                gzip(before) + flip(gzip(hit), gzip(hit).length() - 6) + gzip(after),
                "bad-compression@" + gzip(before).length());
    }

    @Test
    void aMemberThatIsCutAndFollowedByOthersCostsOneRecord() throws IOException {
        assertLosesOnlyTheHitRecord(
                gzip(before) + gzip(hit).substring(0, 400) + gzip(after),
                "bad-compression@" + gzip(before).length());
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 100, 600})
    void aPlainRecordThatIsCutAndFollowedByOthersCostsOneRecord(int kept) throws IOException {
        assertLosesOnlyTheHitRecord(
                before.text() + hit.text().substring(0, kept) + after.text(),
                "cut-record@" + before.text().length());
    }

    @Test
    void junkIsSkippedAndMeasured() throws IOException {
        assertLosesOnlyTheHitRecord(
                before.text() + "\0junk" + after.text(), "junk@" + before.text().length());
        assertLosesOnlyTheHitRecord(
                gzip(before) + "\0junk" + gzip(after),
                "bad-compression@" + gzip(before).length());
        assertLosesOnlyTheHitRecord("junk" + gzip(before, after), "bad-compression@0");
        assertLosesOnlyTheHitRecord("junk" + plain(before, after), "junk@0");
        assertThat(Found.in(before.text() + "\0junk" + after.text())
                        .findings()
                        .get(0)
                        .at()
                        .length())
                .isEqualTo(5);
    }

    @Test
    void aFileThatEndsInsideARecordKeepsThoseBefore() throws IOException {
        assertLosesOnlyTheHitRecord(
                plain(before, after) + hit.text().substring(0, 600),
                "cut-record@" + plain(before, after).length());
        assertLosesOnlyTheHitRecord(
                gzip(before, after) + gzip(hit).substring(0, 400),
                "bad-compression@" + gzip(before, after).length());
        String stream = gzip(plain(before, after, hit));
        assertLosesOnlyTheHitRecord(stream.substring(0, stream.length() - 200), "bad-compression@0");
    }

    @Test
    void aFileWithNoWholeRecordIsAnArchiveAllTheSame() throws IOException {
        Found found = Found.in(gzip(hit).substring(0, 500));

        assertThat(found.records()).isEmpty();
        assertThat(found.faults()).containsExactly("bad-compression@0");
    }

    @Test
    void whatWasInflatedBeforeADeflateErrorIsKept() throws IOException {
        Deflater deflater = new Deflater(6, true);
        deflater.setInput(bytes(plain(before, after) + hit.text().substring(0, 300)));
        byte[] deflated = new byte[10_000];
        int length = deflater.deflate(deflated, 0, deflated.length, Deflater.FULL_FLUSH);

        assertLosesOnlyTheHitRecord(
                gzip("").substring(0, 10) + text(deflated).substring(0, length) + "\u00ff".repeat(50),
                "bad-compression@0");
    }

    @Test
    void aMemberWithAnOddTrailerIsNotLostWithTheDamagedOneAfterIt() throws IOException {
        String garbage = gzip("garbage");
        String file = gzip(before.ending("\r\n", "\r\n")) + flip(garbage, garbage.length() - 6) + gzip(after);

        assertThat(Found.in(file).records())
                .extracting(Found.Item::block)
                .containsExactly(before.block(), after.block());
    }

    @Test
    void aHeaderThatIsCutBeforeItsTypeDoesNotJoinTheNext() throws IOException {
        String cut =
                "WARC/1.0\r\nContent-Length: " + after.block().length() + "\r\nWARC-Target-URI: http://example.org/h";

        assertLosesOnlyTheHitRecord(
                before.text() + cut + after.text(),
                "cut-record@" + before.text().length());
    }

    @Test
    void aCutRecordWhoseLengthLandsOnALaterEmptyLineSwallowsNothing() throws IOException {
        String cut =
                hit.text().substring(0, hit.text().length() - 4 - after.text().indexOf("\r\n\r\n"));

        assertLosesOnlyTheHitRecord(
                before.text() + cut + after.text(),
                "cut-record@" + before.text().length());
    }

    @Test
    void anArcFileIsReadPastADamagedFirstLineAndIntoAWarcThatWasJoinedToIt() throws IOException {
        String arc =
                "filedesc*//a.arc 0 19990101000000 text/plain 2\n1\n\nhttp://example.org/ 192.0.2.1 19990102030405 text/plain 2\nhi\n";

        for (String file : List.of(arc + after.text(), gzip(arc) + gzip(after))) {
            Found found = Found.in(file);

            assertThat(found.records()).extracting(Found.Item::block).endsWith("hi", after.block());
            assertThat(found.faults()).containsExactly("junk@0");
        }
    }

    @Test
    void recordsAreFoundBehindALongRunOfZeroes() throws IOException {
        assertLosesOnlyTheHitRecord("\0".repeat(Container.START + 1) + plain(before, after), "junk@0");
    }

    @Test
    void theWarcFilesOfACutPackageAreFound() throws IOException {
        String wacz = zip("indexes/index.cdx", "x".repeat(Container.START), "archive/a.warc.gz", gzip(before, after));

        assertThat(Found.in(wacz.substring(0, wacz.length() - 30)).ids()).containsExactly(before.id(), after.id());
    }

    @ParameterizedTest
    @ValueSource(ints = {-900, -100, -1, 10, 300, 100_000})
    void aWrongLengthIsMendedAndTheRecordNeverReused(int error) throws IOException {
        for (String file :
                List.of(plain(before, hit.lengthOffBy(error), after), gzip(before, hit.lengthOffBy(error), after))) {
            Found found = Found.in(file);

            assertThat(found.records())
                    .extracting(Found.Item::block)
                    .containsExactly(before.block(), hit.block(), after.block());
            assertThat(found.findings()).extracting(Finding::code).containsExactly("wrong-length");
            assertThat(found.records().get(1).header().first("content-length"))
                    .isEqualTo("" + hit.block().length());
            assertThat(found.records().get(1).facts().content())
                    .extracting(Content::mayBeOriginal, Content::mayBeRevisit)
                    .containsExactly(false, false);
        }
    }

    @Test
    void aLengthThatLandsOnALaterEmptyLineSwallowsNothing() throws IOException {
        Rec overlong = hit.lengthOffBy(4 + after.text().indexOf("\r\n\r\n"));

        assertThat(Found.in(plain(overlong, after)).records())
                .extracting(Found.Item::block)
                .containsExactly(hit.block(), after.block());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\r\n", "\n\n", "\r\n\r\n\r\n"})
    void anOddTrailerIsNotedAndCanBeGivenBack(String trailer) throws IOException {
        Found found = Found.in(gzip(hit.ending("\r\n", trailer), after));

        assertThat(found.records())
                .extracting(Found.Item::trailer, Found.Item::isMember)
                .containsExactly(tuple(trailer, false), tuple(null, true));
        assertThat(found.faults()).containsExactly("irregular-trailer@0");
        assertThat(found.framing().reversible()).isTrue();
    }

    @Test
    void aByteOrderMarkAndEmptyLinesAreNoDamage() throws IOException {
        Found found = Found.in("\u00ef\u00bb\u00bf\r\n" + before.text());

        assertThat(found.ids()).containsExactly(before.id());
        assertThat(found.findings()).extracting(Finding::severity).containsExactly(Severity.NOTE);
    }
}
