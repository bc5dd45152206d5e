package org.warcline.index.cdx.shard;

import java.util.Iterator;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.store.KeyRange;

/**
 * The captures of one collection in one shard, whichever layout that has. They are read lazily, and may be abridged.
 * A position begins with a URL key, a space and a timestamp.
 */
public interface ShardCaptures {
    /** In the order of their positions. */
    Iterator<StoredRecord> in(KeyRange range, boolean reverse);

    /**
     * The full records and the crawlers' revisits with this digest column, by time.
     *
     * @param beforeEach is run before each capture is read, and may end the search by throwing
     */
    Iterator<StoredRecord> withDigest(String digest, Runnable beforeEach);

    /**
     * The full records with a payload and our revisits of them, by time.
     *
     * @param beforeEach is run before each capture is read, and may end the search by throwing
     */
    Iterator<StoredRecord> withPayload(String sha256, Runnable beforeEach);

    /** Those whose crawler declared a digest that is neither their SHA-1 nor their SHA-256, by time. */
    Iterator<StoredRecord> withDeclared(String digest);
}
