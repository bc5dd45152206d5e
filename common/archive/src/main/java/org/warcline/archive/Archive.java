package org.warcline.archive;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.adopted.ExternalFiles;
import org.warcline.archive.log.ChangeNotices;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.record.Octets;

/** All collections of one store. */
public final class Archive {
    private static final Pattern COLLECTION = Pattern.compile("[a-z0-9_-]{1,64}");

    private static final Duration LIST_KEPT = Duration.ofMinutes(3);

    private record Listing(List<Holdings> collections, long version, long at) {}

    private final Store store;
    private final Scratch scratch;
    private final ChangeNotices notices;
    private final ExternalFiles outside;
    private volatile @Nullable Listing listed;
    private final Cache<String, Holdings> opened =
            CacheBuilder.newBuilder().maximumSize(1000).build();

    public Archive(Store store, Scratch scratch) {
        this(store, scratch, ChangeNotices.NONE);
    }

    public Archive(Store store, Scratch scratch, ChangeNotices notices) {
        this(store, scratch, notices, ExternalFiles.LOCAL);
    }

    public Archive(Store store, Scratch scratch, ChangeNotices notices, ExternalFiles outside) {
        this.outside = outside;
        this.notices = notices;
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

    public static boolean isName(String collection) {
        return COLLECTION.matcher(collection).matches();
    }

    /** A collection, which need not exist yet: it comes into being with its first submission. */
    public Holdings collection(String name) {
        Holdings known = opened.getIfPresent(name);
        return known != null
                ? known
                : opened.asMap()
                        .computeIfAbsent(
                                checkName(name),
                                valid -> new Holdings(valid, store.under(valid), scratch, notices, outside));
    }

    public List<Holdings> collections() throws IOException {
        return store.list("").stream()
                .filter(COLLECTION.asMatchPredicate())
                .map(this::collection)
                .toList();
    }

    /** The same for background work. The store is asked again only when a notice names a new one, or after minutes. */
    public List<Holdings> recentCollections() throws IOException {
        long version = notices.version(ChangeNotices.COLLECTIONS);
        long now = System.nanoTime();
        Listing known = listed;
        if (known == null || known.version != version || now - known.at > LIST_KEPT.toNanos()) {
            known = new Listing(collections(), version, now);
            listed = known;
        }
        return known.collections.stream()
                .map(holdings -> collection(holdings.name()))
                .toList();
    }
}
