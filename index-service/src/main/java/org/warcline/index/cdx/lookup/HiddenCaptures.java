package org.warcline.index.cdx.lookup;

import com.google.common.collect.Iterators;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Accepted;

/**
 * The submissions and payloads of the captures that blocks and erasures hide in one collection.
 *
 * @param submissions the starts of their submissions' IDs, as the names of files have them
 * @param payloads the SHA-256 of their payloads, or null if those are too many to keep
 */
public record HiddenCaptures(
        Set<String> submissions, @Nullable Set<String> payloads) {
    private static final int MOST_PAYLOADS = 20_000;
    static final HiddenCaptures NONE = new HiddenCaptures(Set.of(), Set.of());

    static HiddenCaptures find(CdxIndex index) {
        Set<String> submissions = new HashSet<>();
        Set<String> payloads = new HashSet<>();
        Iterators.filter(index.withBlocked().in(index.visibility().takedowns().scopes()), index.visibility()::hides)
                .forEachRemaining(record -> {
                    submissions.add(record.submission().substring(0, Accepted.ID_IN_NAMES));
                    if (record.sha256() != null && payloads.size() <= MOST_PAYLOADS) {
                        payloads.add(record.sha256());
                    }
                });
        return new HiddenCaptures(submissions, payloads.size() > MOST_PAYLOADS ? null : payloads);
    }
}
