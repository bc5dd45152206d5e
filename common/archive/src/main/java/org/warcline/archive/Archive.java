package org.warcline.archive;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.record.Octets;

/** All collections of one store. */
public final class Archive {
    private static final Pattern COLLECTION = Pattern.compile("[a-z0-9_-]{1,64}");

    private final Store store;
    private final Scratch scratch;
    private final Cache<String, Holdings> opened =
            CacheBuilder.newBuilder().maximumSize(1000).build();

    public Archive(Store store, Scratch scratch) {
        this.store = store;
        this.scratch = scratch;
    }

    /** @throws IllegalArgumentException if the name is none that a collection can have */
    public static String checkName(String collection) {
        if (!COLLECTION.matcher(collection).matches()) {
            throw new IllegalArgumentException(
                    "\"%s\" is no collection name. Use 1 to 64 lower-case letters, digits, - and _."
                            .formatted(Octets.escape(collection, c -> c < ' ')));
        }
        return collection;
    }

    /** A collection, which need not exist yet: it comes into being with its first submission. */
    public Holdings collection(String name) {
        Holdings known = opened.getIfPresent(name);
        return known != null
                ? known
                : opened.asMap()
                        .computeIfAbsent(checkName(name), valid -> new Holdings(valid, store.under(valid), scratch));
    }

    public List<Holdings> collections() throws IOException {
        return store.list("").stream()
                .filter(COLLECTION.asMatchPredicate())
                .map(this::collection)
                .toList();
    }
}
