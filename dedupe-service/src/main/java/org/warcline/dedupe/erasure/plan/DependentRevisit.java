package org.warcline.dedupe.erasure.plan;

import org.jspecify.annotations.Nullable;

/**
 * A revisit that stays, and that needs a record which is to be erased.
 *
 * @param dedupeKey null if no other record can serve as its original
 * @param mayBecomeOriginal whether other revisits may refer to it once it is a full record
 * @param slot its URL key and second, hashed; null for a revisit that a crawler wrote
 * @param standAlone the edit after which it needs neither the erased record nor a new original
 */
record DependentRevisit(
        RecordPosition position,
        @Nullable String dedupeKey,
        boolean mayBecomeOriginal,
        @Nullable String slot,
        RecordEdit standAlone) {}
