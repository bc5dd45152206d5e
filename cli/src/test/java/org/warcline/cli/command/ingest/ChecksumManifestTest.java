package org.warcline.cli.command.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.cli.terminal.UsageException;

class ChecksumManifestTest {
    private static final String ONE = "1a".repeat(32);
    private static final String TWO = "2b".repeat(32);

    private static ChecksumManifest manifest(String... lines) {
        return new ChecksumManifest("sums", String.join("\r\n", lines));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SUM  my crawl.warc",
                "SUM *my crawl.warc",
                "SUM\tdata/my crawl.warc",
                "SUM C:\\in\\my crawl.warc",
                "SHA256 (my crawl.warc) = SUM"
            })
    void theFormsOfTheUsualToolsAreRead(String line) throws IOException {
        assertThat(manifest("# made today", "", line.replace("SUM", ONE))
                        .checksumOf("/in/my crawl.warc")
                        .hex())
                .isEqualTo(ONE);
    }

    @Test
    void accentsMatchHoweverTheyAreComposed() throws IOException {
        assertThat(manifest(ONE + "  cafe\u0301.warc").checksumOf("café.warc").hex())
                .isEqualTo(ONE);
    }

    @Test
    void foldersTellFilesOfOneNameApart() throws IOException {
        ChecksumManifest manifest = manifest(ONE + "  may/a.warc", TWO + "  june/a.warc");
        assertThat(manifest.checksumOf("/in/june/a.warc").hex()).isEqualTo(TWO);
        assertThatThrownBy(() -> manifest.checksumOf("/in/a.warc")).hasMessageContaining("several checksums");
    }

    @Test
    void aFileMustBeListedAndAListedArchiveMustBeThere() throws IOException {
        ChecksumManifest manifest = manifest(ONE + "  a.warc", TWO + "  old/b.warc.gz", TWO + "  notes.txt");
        manifest.checksumOf("a.warc");
        assertThatThrownBy(() -> manifest.checksumOf("c.warc")).hasMessageContaining("does not list it");
        assertThat(manifest.missing())
                .singleElement()
                .asString()
                .startsWith("sums, line 2: old/b.warc.gz was not found");
    }

    @Test
    void aLineThatIsNoChecksumIsRefusedByItsNumber() {
        assertThatThrownBy(() -> manifest(ONE + "  a.warc", ONE.substring(1) + "  b.warc"))
                .isInstanceOf(UsageException.class)
                .hasMessageStartingWith("sums, line 2:");
    }
}
