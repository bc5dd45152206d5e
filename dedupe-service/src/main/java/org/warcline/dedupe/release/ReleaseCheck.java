package org.warcline.dedupe.release;

import java.io.IOException;
import java.util.BitSet;
import java.util.Set;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.copy.RowCheck;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/** Decides, from the archive alone, whether an archive copy can give its submission back. */
public final class ReleaseCheck {
    public sealed interface Result {}

    public record Sound() implements Result {}

    /** An original is in a submission that has no archive copy yet. */
    public record Waits(String submission) implements Result {}

    /** The copy must be written again, with these revisits as full records, and every member copied afresh. */
    public record Rewrite(BitSet whole) implements Result {}

    private ReleaseCheck() {}

    /** @param unwanted submissions that have been waited for so long that their originals are done without */
    public static Result of(Holdings holdings, Archived copy, Set<String> unwanted) throws IOException {
        BitSet whole = new BitSet();
        try (RandomAccessInput input = holdings.store().open(copy.file().path());
                RecordTable table = new RecordTable(holdings, copy.table().path());
                RecordReader reader = new RecordReader(holdings.scratch());
                Originals originals = new Originals(holdings)) {
            Bytes file = Bytes.of(input, RecordReader.WINDOW);
            for (Row row; (row = table.next()) != null; ) {
                Originals.Standing original = row.revisit() == null ? null : standing(originals, row);
                if (original instanceof Originals.Pending pending && !unwanted.contains(pending.submission())) {
                    return new Waits(pending.submission());
                }
                if ((original != null && !(original instanceof Originals.Stands))
                        || RowCheck.fault(row, file, reader).isPresent()) {
                    whole.set((int) row.ordinal());
                }
            }
        }
        return whole.isEmpty() ? new Sound() : new Rewrite(whole);
    }

    /** Damage in an old file must not hold up a new one, and keeping a record whole is always safe. */
    private static Originals.Standing standing(Originals originals, Row revisit) throws IOException {
        try {
            Originals.Standing standing = originals.of(revisit);
            return standing instanceof Originals.Stands stands && !originals.isIntact(revisit, stands.record())
                    ? new Originals.Fallen()
                    : standing;
        } catch (IOException e) {
            if (Failures.isDamage(e)) {
                return new Originals.Fallen();
            }
            throw e;
        }
    }
}
