package org.warcline.dedupe.originals;

import org.jspecify.annotations.Nullable;
import org.warcline.archive.table.Original;
import org.warcline.events.event.RecordEvent;

/** Decides whether a record becomes the original of its payload, becomes a revisit, or just stays whole. */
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

    public Outcome decide(RecordEvent record, @Nullable Original original) {
        RecordEvent.Candidate candidate = record.candidate();
        if (candidate == null || !deduplicates(candidate.size())) {
            return new StaysWhole();
        }
        if (original == null) {
            return candidate.referent() == null || candidate.indexDigest() == null
                    ? new StaysWhole()
                    : new BecomesOriginal(new Original(
                            record.submission(),
                            record.ordinal(),
                            candidate.slot(),
                            candidate.indexDigest(),
                            candidate.referent()));
        }
        // A record with the original's URL and second stays whole. Either it is the original, whose event has come
        // twice, or it is a capture whose revisit replay tools could not tell from the original.
        return candidate.mayBeRevisit() && !original.slot().equals(candidate.slot())
                ? new BecomesRevisit(original)
                : new StaysWhole();
    }
}
