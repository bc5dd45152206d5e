package org.warcline.archive.receipt;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.StoredFile;

/**
 * All that has been derived from a submission, by the end of one round.
 *
 * @param round the request that it answers; the first is 1
 * @param policy the version of the conversion policy that the round applied
 * @param metadata how many metadata records there are
 * @param failed the first of the failures
 */
public record Derived(
        int round,
        String policy,
        String at,
        long metadata,
        long conversions,
        long failures,
        List<Failed> failed,
        List<FormatCount> formats,
        List<StoredFile> files)
        implements Versioned {
    public static final int LISTED_FAILURES = 20;

    /** @param offset that of the record in its file in warcs/ */
    public record Failed(@Nullable String url, long offset, String rule, String cause) {}

    Derived withoutUrls(Predicate<String> unwanted) {
        List<Failed> kept = failed.stream()
                .map(one -> one.url != null && unwanted.test(one.url)
                        ? new Failed(null, one.offset, one.rule, one.cause)
                        : one)
                .toList();
        return new Derived(round, policy, at, metadata, conversions, failures, kept, formats, files);
    }
}
