package org.warcline.dedupe.writer;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.CopyTotals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.custody.CustodyReader;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.Draft;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Replacement;
import org.warcline.archive.table.Row;
import org.warcline.archive.table.TableWriter;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.facts.Content;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.revisit.Revisit;
import org.warcline.warc.revisit.Skeleton;

/** Writes one generation of a submission's archive copy, with its record table. */
public final class ArchiveCopyWriter {

    private final CustodyReader incoming;
    private final RecordReader reader;
    private final GzipWriter out;

    private ArchiveCopyWriter(CustodyReader incoming, RecordReader reader, GzipWriter out) {

        this.incoming = incoming;
        this.reader = reader;
        this.out = out;
    }

    /** Returns the copy that is stored, which is another writer's if that was quicker. */
    public static Archived write(Holdings holdings, Accepted submission, int generation, CopyPlan plan)
            throws IOException {
        try (RecordTable rows =
                        RecordTable.recent(holdings, submission.inCustody().table());
                CustodyReader incoming = new CustodyReader(holdings.store(), submission.inCustody());
                RecordReader reader = new RecordReader(holdings.scratch());
                Draft file = holdings.store().draft();
                // Only revisits are compressed here, and they are too short to gain from more effort.
                GzipWriter out = new GzipWriter(file, GzipWriter.FAST);
                TableWriter table = new TableWriter(holdings)) {
            ArchiveCopyWriter writer = new ArchiveCopyWriter(incoming, reader, out);
            CopyTotals totals = new CopyTotals();
            for (Row row; (row = rows.next()) != null; ) {
                Row stored = writer.store(
                        row,
                        plan.original(row.ordinal()),
                        submission.attachedTo() != null || plan.isIneligibleAsOriginal(row.ordinal()));
                table.add(stored);
                totals.add(stored);
            }
            // A writer that was frozen for long must not bring back a generation that has been superseded.
            Optional<Released> released = holdings.receipts().released(submission.id());
            return released.isPresent()
                    ? released.get().copy()
                    : holdings.copies().publish(submission, generation, file, table.finish(), totals);
        }
    }

    private Row store(Row row, @Nullable Original original, boolean ineligible) throws IOException {
        Content content = row.facts().content();
        if (original == null || content == null || !content.mayBeRevisit()) {
            GzipWriter.Member copied = out.copy(incoming.member(row));
            if (!copied.checksum().equals(row.checksum())) {
                throw incoming.changed(row);
            }
            return row.storedAs(copied, ineligible, null);
        }
        Skeleton skeleton = skeleton(row, content);
        if (!skeleton.checksum().equals(content.skeleton())) {
            throw incoming.changed(row);
        }
        Revisit revisit = Revisit.of(skeleton, original.referent());
        out.write(revisit.bytes());
        GzipWriter.Member written = out.endMember();
        return row.storedAs(
                written, ineligible, new Replacement(original, revisit.undo(), row.length() - written.length()));
    }

    /** Only a chunked duplicate is inflated to its end, for its chunk sizes. */
    private Skeleton skeleton(Row row, Content content) throws IOException {
        if (!content.framing().equals(Content.CHUNKED)) {
            return Skeleton.ofHeads(reader.start(incoming.member(row), content.bodyStart()));
        }
        WarcRecord record = reader.read(incoming.member(row));
        return Skeleton.of(record, Payload.of(record)).orElseThrow(() -> incoming.changed(row));
    }
}
