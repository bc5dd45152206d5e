package org.warcline.archive.verify;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of checking a collection.
 *
 * @param inProgress how many submissions are still in incoming/, and were checked only as far as they have come
 * @param problemCount how many problems there are; only the first 100,000 are listed
 * @param repaired the files that were mended before this check, if that was asked for
 * @param offline how many files lie in an archive tier, and were not checked. Absent if none
 */
public record Verification(
        long files,
        long bytes,
        long records,
        long revisits,
        long inProgress,
        long problemCount,
        List<Problem> problems,
        @Nullable List<String> repaired,
        @Nullable Long offline) {
    public Verification(
            long files,
            long bytes,
            long records,
            long revisits,
            long inProgress,
            long problemCount,
            List<Problem> problems,
            @Nullable List<String> repaired) {
        this(files, bytes, records, revisits, inProgress, problemCount, problems, repaired, null);
    }

    /** @param failed why each file that could not be mended was not */
    Verification after(List<String> mended, Map<String, String> failed) {
        return new Verification(
                files,
                bytes,
                records,
                revisits,
                inProgress,
                problemCount,
                problems.stream()
                        .map(one -> one.offset == null && failed.containsKey(one.path)
                                ? new Problem(
                                        one.kind,
                                        one.path,
                                        null,
                                        one.cause + ". It was not repaired: " + failed.get(one.path))
                                : one)
                        .toList(),
                mended,
                offline);
    }

    /**
     * @param kind {@code changed}, {@code missing}, {@code unknown} or {@code orphan}: a revisit without its original
     */
    public record Problem(
            String kind, String path, @Nullable Long offset, String cause) {}
}
