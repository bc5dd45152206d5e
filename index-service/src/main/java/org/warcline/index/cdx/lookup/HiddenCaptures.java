package org.warcline.index.cdx.lookup;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Iterators;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Accepted;
import org.warcline.index.cdx.shard.ShardProvider;

/**
 * What the index has of a collection's hidden captures. Finding them costs a scan of all that the takedowns cover, so
 * the result is kept for a few seconds, and never past a new log entry.
 *
 * @param submissions the starts of their submissions' IDs, as the names of files have them
 * @param payloads the SHA-256 of their payloads, or null if those are too many to keep
 */
public record HiddenCaptures(
        Set<String> submissions, @Nullable Set<String> payloads) {
    private static final int MOST_PAYLOADS = 20_000;
    private static final HiddenCaptures NONE = new HiddenCaptures(Set.of(), Set.of());

    /** The rules are the same object for as long as the log does not grow, and weak keys go by identity. */
    private static final Cache<Rules, HiddenCaptures> RECENT = CacheBuilder.newBuilder()
            .weakKeys()
            .maximumSize(100)
            .expireAfterWrite(Duration.ofSeconds(5))
            .build();

    public static HiddenCaptures of(Holdings holdings, ShardProvider shards) throws IOException {
        if (holdings.rules().takedowns().hideNothing()) {
            return NONE;
        }
        Rules rules = holdings.currentRules();
        HiddenCaptures known = RECENT.getIfPresent(rules);
        if (known == null) {
            known = find(new CdxIndex(holdings, shards));
            RECENT.put(rules, known);
        }
        return known;
    }

    private static HiddenCaptures find(CdxIndex index) {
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
