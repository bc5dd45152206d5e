package org.warcline.archive.store;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * The memory that all open objects of a bucket share for what they have fetched ahead. A reader that has stalled loses
 * its part to those that have not, and fetches it again when it goes on.
 */
final class ReadAhead {
    private final Cache<Object, byte[]> kept;
    private final Semaphore fetching;

    /** @param size how many bytes are kept. Half as many again may be on their way. */
    ReadAhead(int size) {
        this.kept = CacheBuilder.newBuilder()
                .weakKeys()
                .concurrencyLevel(1)
                .maximumWeight(size)
                .weigher((Object key, byte[] bytes) -> bytes.length)
                .build();
        this.fetching = new Semaphore(size / 2);
    }

    static ReadAhead forThisHeap() {
        return new ReadAhead((int)
                Math.max(16 << 20, Math.min(Runtime.getRuntime().maxMemory() / 8, 1 << 30)));
    }

    /** If it returns true, follow with {@link #fetched}. */
    boolean mayFetch(int length) {
        return fetching.tryAcquire(length);
    }

    void fetched(int length) {
        fetching.release(length);
    }

    /** Keys are compared by identity. */
    void keep(Object key, byte[] bytes) {
        kept.put(key, bytes);
    }

    byte @Nullable [] find(Object key) {
        return kept.getIfPresent(key);
    }

    void drop(Object key) {
        kept.invalidate(key);
    }
}
