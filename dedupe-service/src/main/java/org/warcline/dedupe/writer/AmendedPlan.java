package org.warcline.dedupe.writer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Replacement;

/** The plan of an earlier generation, with some records whole. So a full record never becomes a revisit. */
record AmendedPlan(RecordTable before, BitSet whole) implements CopyPlan {
    @Override
    public @Nullable Original original(long ordinal) throws IOException {
        Replacement revisit = requireNonNull(before.row(ordinal)).revisit();
        return revisit == null || whole.get((int) ordinal) ? null : revisit.original();
    }

    @Override
    public boolean isIneligibleAsOriginal(long ordinal) throws IOException {
        return requireNonNull(before.row(ordinal)).barred();
    }
}
