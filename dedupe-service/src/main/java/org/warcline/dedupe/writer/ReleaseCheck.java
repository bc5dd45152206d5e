package org.warcline.dedupe.writer;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.copy.RowCheck;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.Scope;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/**
 * Decides, from the archive alone, whether a submission can be restored from its archive copy. Only then may the
 * submitted file be deleted.
 */
public final class ReleaseCheck {
    public sealed interface Result {}

    public record Sound() implements Result {}

    /** An original is in a submission that has no archive copy yet. */
    public record Waits(String submission) implements Result {}

    /** The copy must be written again, with these revisits as full records, and every member copied afresh. */
    public record Rewrite(BitSet whole) implements Result {}

    private ReleaseCheck() {}

    /** @param notAwaited submissions that are no longer waited for. Duplicates of their records are stored whole */
    public static Result of(Holdings holdings, Accepted submission, Archived copy, Set<String> notAwaited)
            throws IOException {
        BitSet whole = new BitSet();
        // These are read before any original is looked at. An erasure that ends in between has then left its marks.
        List<Scope> erasing = holdings.currentRules().takedowns().erasing().stream()
                .filter(order -> order.number() <= submission.logFrom())
                .map(order -> order.takedown().scope())
                .toList();
        try (RandomAccessInput input = holdings.store().open(copy.file().path());
                RecordTable table = new RecordTable(holdings, copy.table().path());
                RecordReader reader = new RecordReader(holdings.scratch());
                Originals originals = new Originals(holdings)) {
            Bytes file = Bytes.of(input, RecordReader.WINDOW);
            for (Row row; (row = table.next()) != null; ) {
                Originals.Standing original = row.revisit() == null ? null : stateOfOriginal(originals, row, erasing);
                if (original instanceof Originals.Pending pending && !notAwaited.contains(pending.submission())) {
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

    /** The period is left out, since an erasure also takes the records that accompany a capture at its edge. */
    private static boolean mayErase(Scope scope, Row original) {
        return new Scope(scope.pattern(), "", "").covers(original.facts());
    }

    /** Damage in an old file must not hold up a new one, and keeping a record whole is always safe.
     * @param erasing what the erasures cover that came before this submission, and so will not look at its revisits
     */
    private static Originals.Standing stateOfOriginal(Originals originals, Row revisit, List<Scope> erasing)
            throws IOException {
        try {
            Originals.Standing standing = originals.of(revisit);
            return standing instanceof Originals.Stands stands
                            && (erasing.stream()
                                            .anyMatch(scope -> mayErase(
                                                    scope, stands.record().row()))
                                    || !originals.isIntact(revisit, stands.record()))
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
