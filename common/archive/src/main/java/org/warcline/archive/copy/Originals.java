package org.warcline.archive.copy;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Skeleton;

/** Looks up, in the archive alone, the records that our revisits lead to. It belongs to one thread. */
public final class Originals implements Closeable {
    private static final int OPEN_TABLES = 32;
    private static final int WINDOW = 64 << 10;

    /** What the archive says of an original. */
    public sealed interface Standing {}

    /** It is stored whole. */
    public record Stands(Located record) implements Standing {}

    /** Its submission is accepted, but has no archive copy yet. */
    public record Pending(String submission) implements Standing {}

    /** It is not there, or not as a full record with that payload. */
    public record Fallen() implements Standing {}

    /** The gzip member of an original. It is valid until another original is looked up. */
    public record Member(String path, long offset, Bytes bytes) {
        public WarcRecord read(Store store, RecordReader reader) throws IOException {
            try {
                return reader.read(bytes);
            } catch (UndecodableException e) {
                throw Failures.unreadable(store, path, offset, e);
            }
        }
    }

    /** An archive copy with its table. The file is looked at only when it is needed, and then where it is needed. */
    private final class Open implements Closeable {
        final Archived copy;
        /** Null if it is lost. */
        final @Nullable RecordTable table;

        @Nullable
        MemberSearch search;

        private @Nullable Boolean exists;
        private @Nullable RandomAccessInput file;
        private @Nullable Bytes bytes;

        Open(Archived copy, @Nullable RecordTable table) {
            this.copy = copy;
            this.table = table;
        }

        boolean hasFile() throws IOException {
            if (exists == null) {
                exists = holdings.store().exists(copy.file().path());
            }
            return exists;
        }

        Bytes bytes(long offset, long length) throws IOException {
            if (bytes == null) {
                file = holdings.store().open(copy.file().path(), offset, length);
                bytes = Bytes.of(file, WINDOW);
            }
            return bytes;
        }

        boolean hasBytesOf(Row row) throws IOException {
            return row.isIntactIn(bytes(row.offset(), row.length()));
        }

        /** Where a revisit's original lies. If the table cannot tell, the copy itself is searched. */
        MemberSearch.@Nullable Place placeFor(Row revisit) throws IOException {
            try {
                if (table != null) {
                    Row row = table.row(
                            requireNonNull(revisit.revisit()).original().ordinal());
                    return row != null && row.holds(revisit.dedupeKey())
                            ? new MemberSearch.Place(row.offset(), row.length())
                            : null;
                }
            } catch (IOException e) {
                if (!Failures.isDamage(e)) {
                    throw e;
                }
            }
            if (search == null) {
                search = new MemberSearch(holdings, copy);
            }
            return search.placeFor(revisit);
        }

        @Override
        public void close() throws IOException {
            try (table) {
                if (file != null) {
                    file.close();
                }
            }
        }
    }

    private final Holdings holdings;
    private final Map<String, Open> lent = new HashMap<>();
    private final LinkedHashMap<String, Open> open = new LinkedHashMap<>(16, 0.75f, true);

    public Originals(Holdings holdings) {
        this.holdings = holdings;
    }

    /** Lends it a copy that the caller has open already, and will close. */
    public void use(String submission, Archived copy, RecordTable table, Bytes file) {
        Open own = new Open(copy, table);
        own.bytes = file;
        lent.put(submission, own);
    }

    /** The original of a row that is a revisit of ours. */
    public Standing of(Row revisit) throws IOException {
        Original original = requireNonNull(revisit.revisit()).original();
        Standing standing = inTable(original.submission(), original.ordinal(), revisit.dedupeKey());
        return standing instanceof Stands
                        && !requireNonNull(open(original.submission())).hasFile()
                ? new Fallen()
                : standing;
    }

    /**
     * The same, but an original stands only if its bytes are intact. Asking in the order of submissions and ordinals lets
     * neighbours share their requests.
     */
    public Standing intact(String submission, long ordinal, String dedupeKey) throws IOException {
        Standing standing = inTable(submission, ordinal, dedupeKey);
        try {
            return standing instanceof Stands stands
                            && !requireNonNull(open(submission)).hasBytesOf(stands.record.row())
                    ? new Fallen()
                    : standing;
        } catch (NoSuchFileException lost) {
            return new Fallen();
        }
    }

    private Standing inTable(String submission, long ordinal, String dedupeKey) throws IOException {
        Open source = open(submission);
        if (source == null) {
            if (isPending(holdings, submission)) {
                return new Pending(submission);
            }
            // It may have been archived between the two looks.
            source = open(submission);
        }
        Row row = source == null || source.table == null ? null : source.table.row(ordinal);
        return row != null && row.holds(dedupeKey)
                ? new Stands(new Located(requireNonNull(source).copy, row))
                : new Fallen();
    }

    /** Whether a submission is in custody and has no archive copy yet. */
    public static boolean isPending(Holdings holdings, String submission) throws IOException {
        Optional<Accepted> accepted = holdings.receipts().accepted(submission);
        return accepted.isPresent()
                && holdings.store().exists(accepted.get().inCustody().table())
                && holdings.receipts().latestCopy(submission).isEmpty();
    }

    /**
     * Whether the original of a revisit, which stands, still has its bytes. A duplicate must not be given up for one
     * that has rotted.
     */
    public boolean isIntact(Row revisit, Located original) throws IOException {
        return requireNonNull(open(requireNonNull(revisit.revisit()).original().submission()))
                .hasBytesOf(original.row());
    }

    /** Reads the original of a revisit of ours, or says why it cannot. */
    public WarcRecord read(Row revisit, RecordReader reader) throws IOException {
        if (of(revisit) instanceof Stands original) {
            return original.record.read(holdings.store(), reader);
        }
        Original original = requireNonNull(revisit.revisit()).original();
        Archived copy = holdings.receipts().latestCopy(original.submission()).orElse(null);
        for (StoredFile file : copy == null ? List.<StoredFile>of() : List.of(copy.file(), copy.table())) {
            if (!holdings.store().exists(file.path())) {
                throw Failures.missing(holdings.store(), file.path());
            }
        }
        throw notThere(revisit);
    }

    /** The stored member of the original of a revisit of ours. This does without the original's record table. */
    public Member member(Row revisit) throws IOException {
        Open source = open(requireNonNull(revisit.revisit()).original().submission());
        if (source == null) {
            throw notThere(revisit);
        }
        String path = source.copy.file().path();
        try {
            MemberSearch.Place place = source.placeFor(revisit);
            if (place == null) {
                throw notThere(revisit);
            }
            Bytes file = source.bytes(place.offset(), place.length());
            if (place.offset() + place.length() > file.size()) {
                throw Failures.unreadable(
                        holdings.store(),
                        path,
                        place.offset(),
                        new EOFException("the file ends before the record does"));
            }
            Bytes member = file.slice(place.offset(), place.offset() + place.length());
            // Beyond the window, it would be read again for each pass, and inflated by the slower inflater.
            boolean isWorthHolding = member.size() > WINDOW && member.size() <= RecordReader.WINDOW;
            return new Member(path, place.offset(), isWorthHolding ? Bytes.of(member.toArray()) : member);
        } catch (NoSuchFileException lost) {
            throw Failures.missing(holdings.store(), path);
        }
    }

    private static IOException notThere(Row revisit) {
        Original original = requireNonNull(revisit.revisit()).original();
        return new IOException("The original of %s, record %d of submission %s, is not in the archive. Run verify."
                .formatted(revisit.facts().url(), original.ordinal(), original.submission()));
    }

    /** Writes the header and the block of the record that a revisit of ours has replaced. */
    public void restore(Row row, WarcRecord revisit, RecordReader reader, Sink out) throws IOException {
        Skeleton skeleton = requireNonNull(row.revisit()).undo().apply(revisit);
        skeleton.flesh(Payload.of(read(row, reader)), out);
    }

    private @Nullable Open open(String submission) throws IOException {
        Open found = lent.getOrDefault(submission, open.get(submission));
        if (found == null) {
            Archived copy = holdings.receipts().latestCopy(submission).orElse(null);
            if (copy == null) {
                return null;
            }
            if (open.size() == OPEN_TABLES) {
                requireNonNull(open.remove(open.keySet().iterator().next())).close();
            }
            try {
                found = new Open(copy, new RecordTable(holdings, copy.table().path()));
            } catch (NoSuchFileException lostTable) {
                found = new Open(copy, null);
            }
            open.put(submission, found);
        }
        return found;
    }

    @Override
    public void close() throws IOException {
        try (Closer closer = Closer.create()) {
            open.values().forEach(closer::register);
        }
    }
}
