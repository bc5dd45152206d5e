package org.warcline.archive.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.flip;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;

import com.google.common.collect.Multiset;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.CallCounter;

class GzipCheckTest {
    private static final String PATH = "provenance/events.warc.gz";

    private final String file = gzip(payload(1, 900)) + gzip(payload(2, 900));
    private final CallCounter calls = new CallCounter();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private Holdings holdings;

    @BeforeEach
    void open(@TempDir Path root) {
        holdings = new Archive(calls.counting(Store.class, new FolderStore(root)), new Scratch(root)).collection("c");
    }

    @Test
    void aSoundFileIsCopiedAndMeasuredWithOneRead() throws IOException {
        holdings.store().put(PATH, bytes(file));

        Multiset<String> made = calls.during(() -> assertThat(GzipCheck.copySound(holdings, PATH, out))
                .isEqualTo(new StoredFile(PATH, file.length(), hex("SHA-256", file))));

        assertThat(made).containsExactly("open");
        assertThat(out.toByteArray()).isEqualTo(bytes(file));
    }

    @Test
    void nothingIsCopiedIfItsLastMemberIsDamaged() throws IOException {
        holdings.store().put(PATH, bytes(flip(file, file.length() - 6)));

        assertThatThrownBy(() -> GzipCheck.copySound(holdings, PATH, out)).hasMessageContaining("is damaged");
        assertThat(out.toByteArray()).isEmpty();
    }
}
