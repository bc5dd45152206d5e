package org.warcline.dedupe.writer;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.table.Original;

/** What is to become of each record of a submission. It is asked in the order of their ordinals. */
public interface CopyPlan {
    /** Null if the record stays whole. */
    @Nullable
    Original original(long ordinal) throws IOException;

    boolean isBarred(long ordinal) throws IOException;
}
