package org.warcline.dedupe.writer;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.table.Original;

/** Says which records of a submission become revisits. It is asked about the records in their order. */
public interface CopyPlan {
    /** Null if the record stays whole. */
    @Nullable
    Original original(long ordinal) throws IOException;

    /** Whether other records of its file keep it from ever being an original. */
    boolean isIneligibleAsOriginal(long ordinal) throws IOException;
}
