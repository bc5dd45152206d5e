package org.warcline.index.catalog.supersede;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Comparator;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.restore.SubmittedRecords;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcRecord;

/** Decides whether one submission supersedes another. */
final class SupersessionCheck {
    /** Of two files that hold each other's records, this lets only one supersede the other. */
    private static final Comparator<Accepted> BY_COMPLETENESS = Comparator.comparingLong(
                    (Accepted submission) -> submission.framing().records())
            .thenComparing(submission -> !looksUnfinished(submission))
            .thenComparingLong(Accepted::size)
            .thenComparing(Accepted::id);

    private SupersessionCheck() {}

    private static boolean looksUnfinished(Accepted submission) {
        return submission.findings().damage() > 0 || submission.name().matches("(?is).*\\.(open|invalid)");
    }

    /** As far as their receipts tell. A file that looks sound is unfinished only if it is the start of a longer one. */
    static boolean maySupersede(Accepted whole, Accepted part) {
        return BY_COMPLETENESS.compare(whole, part) > 0
                && (looksUnfinished(part)
                        || part.framing().records() < whole.framing().records());
    }

    /** Whether each record of the part is in the whole, byte for byte and in the same order. */
    static boolean holds(Holdings holdings, Receipt whole, Receipt part) throws IOException {
        try (Side longer = new Side(holdings, whole);
                Side shorter = new Side(holdings, part)) {
            // The tables alone rule most pairs out.
            return pairs(longer, shorter, (one, other) -> true)
                    && pairs(longer, shorter, (one, other) -> longer.digest(one).equals(shorter.digest(other)));
        }
    }

    private interface RowTest {
        boolean holdsFor(Row ofWhole, Row ofPart) throws IOException;
    }

    private static boolean pairs(Side whole, Side part, RowTest isSame) throws IOException {
        boolean mayHaveGaps = looksUnfinished(part.submission);
        long next = 0;
        Row wanted;
        for (long ordinal = 0; (wanted = part.table.row(ordinal)) != null; ordinal++) {
            if (wanted.erased() != null) {
                next += mayHaveGaps ? 0 : 1;
                continue;
            }
            for (boolean isFound = false; !isFound; ) {
                Row found = whole.table.row(next++);
                isFound = found != null
                        && whole.identity(found).equals(part.identity(wanted))
                        && isSame.holdsFor(found, wanted);
                if (!isFound && (found == null || !mayHaveGaps)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** One of the two submissions. */
    private static final class Side implements Closeable {
        private final Closer closer = Closer.create();
        final Accepted submission;
        final RecordTable table;
        private final SubmittedRecords records;
        private final Spool spool;

        Side(Holdings holdings, Receipt receipt) throws IOException {
            Archived copy = requireNonNull(receipt.archived());
            this.submission = receipt.accepted();
            this.table = closer.register(new RecordTable(holdings, copy.table().path()));
            this.records = closer.register(new SubmittedRecords(holdings, copy));
            this.spool = closer.register(new Spool(holdings.scratch()));
        }

        /** A migrated record's ID is made from its file, and so differs between two copies. */
        String identity(Row row) {
            Facts facts = row.facts();
            return (submission.framing().migrated() ? "" : facts.id()) + " " + facts.date() + " " + facts.url();
        }

        /** Of its header and its block. The line ends after those may be what a cut has taken. */
        Digest digest(Row row) throws IOException {
            spool.clear();
            records.rebuild(row).content().feed(spool);
            WarcRecord record = WarcRecord.parse(spool.bytes());
            if (submission.framing().migrated()) {
                record = record.with("WARC-Record-ID", null).with("WARC-Warcinfo-ID", null);
            }
            MessageDigest digest = Digest.start(Digest.SHA_256);
            record.feed(digest::update);
            return Digest.of(digest);
        }

        @Override
        public void close() throws IOException {
            closer.close();
        }
    }
}
