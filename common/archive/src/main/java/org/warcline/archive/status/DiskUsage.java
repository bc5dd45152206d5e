package org.warcline.archive.status;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;

/**
 * The sizes of all files of a collection, by what they are for.
 *
 * @param records warcs/
 * @param originals submitted files that are kept as they came, in originals/ or for a while in incoming/
 * @param derived derived/
 * @param bookkeeping all else: receipts, record tables, recipes, provenance, the log and local/
 */
public record DiskUsage(long records, long originals, long derived, long bookkeeping) {
    public static final DiskUsage NONE = new DiskUsage(0, 0, 0, 0);

    /** Of one file. */
    public static DiskUsage of(String path, long size) {
        return switch (path.substring(0, Math.max(0, path.indexOf('/')))) {
            case ArchiveLayout.WARCS -> new DiskUsage(size, 0, 0, 0);
            case ArchiveLayout.ORIGINALS, ArchiveLayout.INCOMING -> new DiskUsage(0, size, 0, 0);
            case ArchiveLayout.DERIVED -> new DiskUsage(0, 0, size, 0);
            default -> new DiskUsage(0, 0, 0, size);
        };
    }

    /** Lists every file in a folder of a collection, or with an empty text in all of it. */
    public static DiskUsage measure(Store collection, String folder) throws IOException {
        return measure(collection, folder, Long.MAX_VALUE).orElseThrow();
    }

    /** The same, but empty as soon as it has come to so many files. */
    public static Optional<DiskUsage> measure(Store collection, String folder, long tooMany) throws IOException {
        AtomicReference<DiskUsage> sum = new AtomicReference<>(NONE);
        AtomicLong files = new AtomicLong();
        boolean isWhole = collection.forEachSize(folder, (path, size) -> {
            sum.updateAndGet(before -> before.plus(of(path, size)));
            return files.incrementAndGet() < tooMany;
        });
        return Optional.ofNullable(isWhole ? sum.get() : null);
    }

    public DiskUsage plus(DiskUsage more) {
        return new DiskUsage(
                records + more.records,
                originals + more.originals,
                derived + more.derived,
                bookkeeping + more.bookkeeping);
    }

    public long total() {
        return records + originals + derived + bookkeeping;
    }

    /** By their names, in the order in which they are shown. */
    public Map<String, Long> parts() {
        return ImmutableMap.of(
                "records", records, "originals", originals, "derived", derived, "bookkeeping", bookkeeping);
    }
}
