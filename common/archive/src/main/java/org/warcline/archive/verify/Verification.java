package org.warcline.archive.verify;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of checking a collection.
 *
 * @param inProgress how many submissions are still in incoming/, and were checked only as far as they have come
 * @param problemCount how many problems there are; only the first 100,000 are listed
 */
public record Verification(
        long files,
        long bytes,
        long records,
        long revisits,
        long inProgress,
        long problemCount,
        List<Problem> problems) {
    /** @param kind {@code changed}, {@code missing}, {@code unknown} or {@code orphan}: a revisit without its original */
    public record Problem(
            String kind, String path, @Nullable Long offset, String cause) {}
}
