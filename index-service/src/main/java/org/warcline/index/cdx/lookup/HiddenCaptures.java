package org.warcline.index.cdx.lookup;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Iterators;
import com.google.common.collect.SetMultimap;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Accepted;

/**
 * The captures that blocks and erasures hide in one collection.
 *
 * @param submissions the starts of their submissions' IDs, as the names of files have them
 * @param ordinals their record numbers by submission, or null if those are too many to keep
 */
public record HiddenCaptures(
        Set<String> submissions, @Nullable SetMultimap<String, Long> ordinals) {
    private static final int MOST_LISTED = 20_000;
    static final HiddenCaptures NONE = new HiddenCaptures(Set.of(), ImmutableSetMultimap.of());

    static HiddenCaptures find(CdxIndex index) {
        Set<String> submissions = new HashSet<>();
        SetMultimap<String, Long> ordinals = HashMultimap.create();
        Iterators.filter(index.withBlocked().in(index.visibility().takedowns().scopes()), index.visibility()::hides)
                .forEachRemaining(record -> {
                    submissions.add(record.submission().substring(0, Accepted.ID_IN_NAMES));
                    if (ordinals.size() <= MOST_LISTED) {
                        ordinals.put(record.submission(), record.ordinal());
                    }
                });
        return new HiddenCaptures(submissions, ordinals.size() > MOST_LISTED ? null : ordinals);
    }
}
