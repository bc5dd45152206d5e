package org.warcline.dedupe.originals;

import org.jspecify.annotations.Nullable;
import org.warcline.archive.table.Original;
import org.warcline.events.event.RecordEvent;

/** Decides what becomes of a record, given the record that holds its payload so far. */
public record OriginalSelector(long minPayloadSize) {
    public sealed interface Outcome {}

    /** It stays whole, and later duplicates will refer to it. */
    public record BecomesOriginal(Original original) implements Outcome {}

    /** It becomes a revisit. */
    public record BecomesRevisit(Original original) implements Outcome {}

    /** It stays whole, and nothing changes. */
    public record StaysWhole() implements Outcome {}

    /** A revisit is no smaller than a small payload, and an empty one is never worth a look-up at replay. */
    public boolean deduplicates(long payloadSize) {
        return payloadSize >= Math.max(1, minPayloadSize);
    }

    public Outcome decide(RecordEvent record, @Nullable Original holder) {
        RecordEvent.Candidate candidate = record.candidate();
        if (candidate == null || !deduplicates(candidate.size())) {
            return new StaysWhole();
        }
        if (holder == null) {
            return candidate.referent() == null || candidate.indexDigest() == null
                    ? new StaysWhole()
                    : new BecomesOriginal(new Original(
                            record.submission(),
                            record.ordinal(),
                            candidate.slot(),
                            candidate.indexDigest(),
                            candidate.referent()));
        }
        // A holder that meets itself has its own slot. So has a twin,
        // whose revisit replay tools would take for its original.
        return candidate.mayBeRevisit() && !holder.slot().equals(candidate.slot())
                ? new BecomesRevisit(holder)
                : new StaysWhole();
    }
}
