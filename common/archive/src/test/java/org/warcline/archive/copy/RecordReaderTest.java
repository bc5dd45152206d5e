package org.warcline.archive.copy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.archive.Failures;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.ScratchLimit;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.http.Payload;

class RecordReaderTest {
    private static final String PAYLOAD = Octs.payload(1, 300_000);
    private static final String BEFORE = Octs.gzip(Rec.warcinfo());
    private static final String MEMBER =
            Octs.gzip(Rec.response("http://example.org/", Rec.CHUNKED, Octs.chunked(PAYLOAD, 8191)));

    @TempDir
    Path folder;

    private static final class Counter implements ScratchLimit {
        final boolean hasMemory;
        final boolean hasDisk;
        long memory;
        long disk;

        Counter(boolean hasMemory, boolean hasDisk) {
            this.hasMemory = hasMemory;
            this.hasDisk = hasDisk;
        }

        @Override
        public boolean tryMemory(long size) {
            memory += hasMemory ? size : 0;
            return hasMemory;
        }

        @Override
        public void freeMemory(long size) {
            memory -= size;
        }

        @Override
        public boolean tryDisk(long size) {
            disk += hasDisk ? size : 0;
            return hasDisk;
        }

        @Override
        public void takeDisk(long size) {
            disk += size;
        }

        @Override
        public void freeDisk(long size) {
            disk -= size;
        }
    }

    private Store storeWith(String member) throws IOException {
        Store store = new FolderStore(folder);
        store.put("file", Octs.bytes(BEFORE + member + BEFORE));
        return store;
    }

    @ParameterizedTest
    @CsvSource({"true, true", "false, true", "false, false"})
    void takesMemoryOrElseDiskOrElseNeitherAndGivesItBack(boolean hasMemory, boolean hasDisk) throws IOException {
        Counter limit = new Counter(hasMemory, hasDisk);
        try (RecordReader reader = new RecordReader(new Scratch(folder, limit))) {
            Payload payload = Payload.of(reader.read(storeWith(MEMBER), "file", BEFORE.length(), MEMBER.length()));

            assertThat(payload.size()).isEqualTo(PAYLOAD.length());
            assertThat(Octs.text(payload.stream().readAllBytes())).isEqualTo(PAYLOAD);
            assertThat(limit.memory > 0).isEqualTo(hasMemory);
            assertThat(limit.disk > 0).isEqualTo(!hasMemory && hasDisk);
        }
        assertThat(limit.memory).isZero();
        assertThat(limit.disk).isZero();
    }

    @Test
    void findsDamageBeforeGivingAByteAlsoWithoutScratchSpace() throws IOException {
        Store store = storeWith(Octs.flip(MEMBER, MEMBER.length() - 6));
        try (RecordReader reader = new RecordReader(new Scratch(folder, new Counter(false, false)))) {
            assertThatIOException()
                    .isThrownBy(() -> reader.read(store, "file", BEFORE.length(), MEMBER.length()))
                    .withMessageContaining("at offset " + BEFORE.length())
                    .matches(failure -> Failures.isDamage(failure));
        }
    }
}
