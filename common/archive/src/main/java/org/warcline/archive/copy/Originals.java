package org.warcline.archive.copy;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Skeleton;

/** Looks up, in the archive alone, the records that our revisits lead to. It belongs to one thread. */
public final class Originals implements Closeable {
    private static final int OPEN_TABLES = 32;

    /** What the archive says of an original. */
    public sealed interface Standing {}

    /** It is stored whole. */
    public record Stands(Located record) implements Standing {}

    /** Its submission is accepted, but has no archive copy yet. */
    public record Pending(String submission) implements Standing {}

    /** It is not there, or not as a full record with that payload. */
    public record Fallen() implements Standing {}

    private record Open(Archived copy, RecordTable table, RandomAccessInput file, Bytes bytes) implements Closeable {
        @Override
        public void close() throws IOException {
            try (file) {
                table.close();
            }
        }
    }

    private final Holdings holdings;
    private final LinkedHashMap<String, Open> open = new LinkedHashMap<>(16, 0.75f, true);

    public Originals(Holdings holdings) {
        this.holdings = holdings;
    }

    /** The original of a row that is a revisit of ours. */
    public Standing of(Row revisit) throws IOException {
        Original original = requireNonNull(revisit.revisit()).original();
        Open source = open(original.submission());
        if (source == null) {
            if (isPending(holdings, original.submission())) {
                return new Pending(original.submission());
            }
            // It may have been archived between the two looks.
            source = open(original.submission());
        }
        Row row = source == null ? null : source.table.row(original.ordinal());
        boolean stands = row != null
                && row.holds(requireNonNull(revisit.facts().content()).dedupeKey());
        return stands ? new Stands(new Located(requireNonNull(source).copy, requireNonNull(row))) : new Fallen();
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
        Bytes file =
                requireNonNull(open(requireNonNull(revisit.revisit()).original().submission())).bytes;
        Row row = original.row();
        return row.offset() + row.length() <= file.size()
                && row.memberIn(file).checksum().equals(row.checksum());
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
        throw new IOException("The original of %s, record %d of submission %s, is not in the archive. Run verify."
                .formatted(revisit.facts().url(), original.ordinal(), original.submission()));
    }

    /** Writes the header and the block of the record that a revisit of ours has replaced. */
    public void restore(Row row, WarcRecord revisit, RecordReader reader, Sink out) throws IOException {
        Skeleton skeleton = requireNonNull(row.revisit()).undo().apply(revisit);
        skeleton.flesh(Payload.of(read(row, reader)), out);
    }

    private @Nullable Open open(String submission) throws IOException {
        Open found = open.get(submission);
        if (found == null) {
            Archived copy = holdings.receipts().latestCopy(submission).orElse(null);
            if (copy == null
                    || !holdings.store().exists(copy.file().path())
                    || !holdings.store().exists(copy.table().path())) {
                return null;
            }
            if (open.size() == OPEN_TABLES) {
                requireNonNull(open.remove(open.keySet().iterator().next())).close();
            }
            RandomAccessInput file = holdings.store().open(copy.file().path());
            try {
                found = new Open(copy, new RecordTable(holdings, copy.table().path()), file, Bytes.of(file, 32 << 10));
            } catch (IOException e) {
                file.close();
                throw e;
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
