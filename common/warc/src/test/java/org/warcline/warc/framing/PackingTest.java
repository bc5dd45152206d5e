package org.warcline.warc.framing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.fixture.Found;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Packed;
import org.warcline.warc.fixture.Rec;

class PackingTest {
    private static final Rec FIRST = Rec.response("http://example.org/1", Octs.payload(1, 6000));
    private static final Rec SECOND = Rec.response("http://example.org/2", Octs.payload(2, 6000));

    @ParameterizedTest
    @ValueSource(strings = {"xz", "bzip2", "lz4-framed"})
    void allStreamsOfACompressionAreRead(String format) throws IOException {
        Found found = Found.in(Packed.compressed(format, FIRST.text()) + Packed.compressed(format, SECOND.text()));

        assertThat(found.ids()).containsExactly(FIRST.id(), SECOND.id());
        assertThat(found.findings()).isEmpty();
        assertThat(format).startsWith(found.framing().packing());
        assertThat(found.framing().reversible()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"xz", "bzip2", "lz4-framed"})
    void theRecordsBeforeACutAreKept(String format) throws IOException {
        String rest = Packed.compressed(format, SECOND.text() + SECOND.text());
        Found found = Found.in(Packed.compressed(format, FIRST.text() + SECOND.text()) + rest.substring(0, 100));

        assertThat(found.ids()).startsWith(FIRST.id());
        assertThat(found.findings()).extracting(Finding::code).containsExactly("bad-compression");
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> Found.in(rest.substring(0, 12)))
                .withMessageContaining("cannot be read to its end");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gz", "xz"})
    void theArchiveFilesOfATarFileAreRead(String format) throws IOException {
        String tar = Packed.tar(
                "crawl.log",
                "a log",
                "a/._one.warc.gz",
                "a fork",
                "a/one.warc.gz",
                Octs.gzip(FIRST),
                "two",
                SECOND.text(),
                "three.warc",
                "nothing");
        Found found = Found.in(format.isEmpty() ? tar : Packed.compressed(format, tar));

        assertThat(found.ids()).containsExactly(FIRST.id(), SECOND.id());
        assertThat(found.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.code()).isEqualTo("bad-package-entry");
            assertThat(finding.at().entry()).endsWith("three.warc");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"xz", "bzip2", "lz4-framed"})
    void junkAfterAStreamCostsNoRecordAndIsReportedWhereItIs(String format) throws IOException {
        String sound = Packed.compressed(format, FIRST.text() + SECOND.text());
        Found found = Found.in(sound + "junk");

        assertThat(found.ids()).containsExactly(FIRST.id(), SECOND.id());
        assertThat(found.faults()).containsExactly("bad-compression@" + sound.length());
    }

    @Test
    void lz4IsReadInItsOldFormAndAfterASkippableFrame() throws IOException {
        String block = Packed.compressed("lz4-block", FIRST.text());
        String size = Octs.text(Ints.toByteArray(Integer.reverseBytes(block.length())));

        for (String file : List.of(
                "\u0002!L\u0018" + size + block,
                "P*M\u0018\u0002\0\0\0ab" + Packed.compressed("lz4-framed", FIRST.text()))) {
            assertThat(Found.in(file).ids()).containsExactly(FIRST.id());
            assertThat(Found.in(file).findings()).isEmpty();
        }
    }

    @Test
    void joinedTarFilesAreAllReadAndOneWithoutItsEndIsDamaged() throws IOException {
        String tar = Packed.tar("a.warc", FIRST.text());
        Found joined = Found.in(tar + "\0".repeat(5120) + Packed.tar("b.warc", SECOND.text()));

        assertThat(joined.ids()).containsExactly(FIRST.id(), SECOND.id());
        assertThat(joined.findings()).isEmpty();
        assertThat(Found.in(tar.substring(0, tar.length() - 1024)).faults())
                .containsExactly("bad-compression@" + (tar.length() - 1024));
        assertThat(Found.in(tar + "junk").faults()).containsExactly("bad-compression@" + tar.length());
    }

    @Test
    void aFileThatExpandsPastTheLimitIsRefused() throws IOException {
        String file = Packed.compressed(
                "xz", Rec.response("http://example.org/", "0".repeat(1 << 20)).text());

        assertThatExceptionOfType(RefusedException.TooLargeException.class).isThrownBy(() -> Found.in(file, 100_000));
    }

    @Test
    void aPackingOfSomethingElseHoldsNoRecords(@TempDir Path folder) throws IOException {
        Path logs = Files.write(
                folder.resolve("logs"), Octs.bytes(Packed.compressed("xz", Packed.tar("crawl.log", "a log"))));
        Path crawl = Files.write(
                folder.resolve("crawl"),
                Octs.bytes(Packed.compressed("xz", Packed.tar("crawl.log", "a log", "x", FIRST.text()))));

        assertThat(List.of(Container.holdsRecords(logs), Container.holdsRecords(crawl)))
                .containsExactly(false, true);
    }
}
