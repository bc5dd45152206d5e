package org.warcline.dedupe.writer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.copy.RowCheck;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.OfflineFileException;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;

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

    /** So many revisits are sorted by their originals at a time, so that each file with originals is opened once. */
    private static final int BATCH = 50_000;

    private record Duplicate(int ordinal, String originalIn, long originalOrdinal, String dedupeKey) {}

    private ReleaseCheck() {}

    /** @param notAwaited submissions that are no longer waited for. Duplicates of their records are stored whole */
    static Result of(Holdings holdings, Accepted submission, OpenArchiveCopy stored, Set<String> notAwaited)
            throws IOException {
        BitSet whole = new BitSet();
        // These are read before any original is looked at. An erasure that ends in between has then left its marks.
        List<Takedown> erasing = holdings.rulesUpTo(submission.logFrom()).takedowns().erasing().stream()
                .filter(order -> order.number() <= submission.logFrom())
                .map(Order::takedown)
                .toList();
        try (RecordReader reader = new RecordReader(holdings.scratch())) {
            List<Duplicate> batch = new ArrayList<>();
            for (boolean isEnd = false; !isEnd; batch.clear()) {
                Row row = null;
                while (batch.size() < BATCH && (row = stored.table.next()) != null) {
                    if (RowCheck.fault(row, stored.file, reader).isPresent()) {
                        whole.set((int) row.ordinal());
                    } else if (row.revisit() != null) {
                        Original original = row.revisit().original();
                        batch.add(new Duplicate(
                                (int) row.ordinal(), original.submission(), original.ordinal(), row.dedupeKey()));
                    }
                }
                isEnd = row == null;
                batch.sort(Comparator.comparing(Duplicate::originalIn).thenComparingLong(Duplicate::originalOrdinal));
                for (Duplicate duplicate : batch) {
                    Originals.Standing original = stateOfOriginal(stored.originals, duplicate, erasing);
                    if (original instanceof Originals.Pending pending && !notAwaited.contains(pending.submission())) {
                        return new Waits(pending.submission());
                    }
                    whole.set(duplicate.ordinal, !(original instanceof Originals.Stands));
                }
            }
        }
        return whole.isEmpty() ? new Sound() : new Rewrite(whole);
    }

    /** The period is left out, since an erasure also takes the records that accompany a capture at its edge. */
    private static boolean mayTake(Takedown order, String submission, Row original) {
        return order.submission() != null
                ? order.submission().id().equals(submission)
                : new Scope(order.scope().pattern(), "", "").covers(original.facts());
    }

    /**
     * An old file that is damaged or offline must not hold up a new one, and keeping a record whole is always safe.
     *
     * @param erasing the erasures and withdrawals that came before this submission, and so will not look at its revisits
     */
    private static Originals.Standing stateOfOriginal(Originals originals, Duplicate duplicate, List<Takedown> erasing)
            throws IOException {
        try {
            Originals.Standing standing =
                    originals.intact(duplicate.originalIn, duplicate.originalOrdinal, duplicate.dedupeKey);
            return standing instanceof Originals.Stands stands
                            && erasing.stream()
                                    .anyMatch(order -> mayTake(
                                            order,
                                            duplicate.originalIn,
                                            stands.record().row()))
                    ? new Originals.Fallen()
                    : standing;
        } catch (IOException e) {
            if (Failures.isDamage(e) || OfflineFileException.caused(e)) {
                return new Originals.Fallen();
            }
            throw e;
        }
    }
}
