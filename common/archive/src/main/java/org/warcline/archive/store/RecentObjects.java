package org.warcline.archive.store;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.RandomAccessInput;

/** The small objects of a bucket that this process has lately written, or read as ones that are never replaced. */
final class RecentObjects {
    static final int LARGEST = 64 << 10;

    /** Long enough for all steps of a small file, and for the readers of the log to follow. */
    private static final Duration KEPT = Store.RECENT_FOR;

    private final Cache<String, byte[]> objects = CacheBuilder.newBuilder()
            .expireAfterWrite(KEPT)
            .maximumWeight(8 << 20)
            .weigher((String key, byte[] bytes) -> 2 * key.length() + bytes.length + 200)
            .build();

    void keep(String key, byte[] bytes) {
        objects.put(key, bytes);
    }

    void forget(String key) {
        objects.invalidate(key);
    }

    @Nullable
    RandomAccessInput open(String key) {
        byte[] bytes = objects.getIfPresent(key);
        return bytes == null ? null : new Kept(bytes);
    }

    private static final class Kept implements RandomAccessInput {
        private final byte[] bytes;

        Kept(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public void readFully(long position, byte[] into, int offset, int length) throws IOException {
            if (position + length > bytes.length) {
                throw new EOFException(
                        "the file ends at byte %d, before byte %d".formatted(bytes.length, position + length));
            }
            System.arraycopy(bytes, (int) position, into, offset, length);
        }

        @Override
        public void close() {}
    }
}
