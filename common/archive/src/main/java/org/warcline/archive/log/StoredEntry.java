package org.warcline.archive.log;

import com.google.common.hash.Hashing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.warc.compression.UndecodableException;

/**
 * What the store has of one log entry: its file in log/, and its second copy. Reading them changes nothing.
 *
 * @param first the file in log/
 * @param second the copy. It is gzipped, so its CRC tells which of the two is damaged when they differ
 */
public record StoredEntry(long number, Reading first, Reading second) {
    static final String COPIES = ArchiveLayout.LOG_COPIES;

    /**
     * One of the two files.
     *
     * @param json null if the file is missing, or cannot be read at all
     * @param entry null unless the file holds the entry with its number
     * @param damage why a file that is there holds none
     */
    @SuppressWarnings("ArrayRecordComponent") // Readings are compared by isSameAs.
    public record Reading(
            byte @Nullable [] json,
            @Nullable LogEntry entry,
            @Nullable IOException damage) {
        public boolean isMissing() {
            return entry == null && damage == null;
        }

        public boolean isSameAs(Reading other) {
            return Arrays.equals(json, other.json);
        }

        /** Empty if there are no bytes. */
        public String sha256() {
            return json == null ? "" : Hashing.sha256().hashBytes(json).toString();
        }
    }

    public static String copyPath(long number) {
        return Log.path(number).replace(ArchiveLayout.LOG, COPIES) + ".gz";
    }

    public static StoredEntry read(Store store, long number) throws IOException {
        // A writer stores the copy last, so an entry that is being written never looks lost.
        Reading second = read(store, copyPath(number), number);
        return new StoredEntry(number, read(store, Log.path(number), number), second);
    }

    /** What {@link #best} gives, for which a sound copy is enough. */
    static Reading readBest(Store store, long number) throws IOException {
        Reading second = read(store.recent(), copyPath(number), number);
        return second.entry != null
                ? second
                : new StoredEntry(number, read(store, Log.path(number), number), second).best();
    }

    static Reading read(Store store, String path, long number) throws IOException {
        byte[] json = null;
        try {
            byte[] stored = store.read(path).orElse(null);
            if (stored == null) {
                return new Reading(null, null, null);
            }
            json = path.endsWith(".gz") ? inflate(stored, store.describe(path)) : stored;
            LogEntry entry = Json.parse(json, store.describe(path), LogEntry.class);
            if (entry.number() != number || !entry.isWellFormed()) {
                throw damaged(store.describe(path), "its fields contradict each other or its name");
            }
            return new Reading(json, entry, null);
        } catch (IOException e) {
            if (Failures.isDamage(e)) {
                return new Reading(json, null, e);
            }
            throw e;
        }
    }

    private static byte[] inflate(byte[] gzip, String file) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(gzip))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw damaged(file, Failures.describe(e));
        }
    }

    static IOException damaged(String file, String cause) {
        return new IOException(
                "%s cannot be read: %s. Replace it from another copy of the archive.".formatted(file, cause),
                new UndecodableException(cause));
    }

    /** The copy if that is sound, and else the file in log/. */
    public Reading best() {
        return second.entry != null || (first.isMissing() && second.damage != null) ? second : first;
    }

    /** Whether the file in log/ is not what its sound copy says. */
    public boolean differsFromCopy() {
        return second.entry != null && !first.isSameAs(second);
    }
}
