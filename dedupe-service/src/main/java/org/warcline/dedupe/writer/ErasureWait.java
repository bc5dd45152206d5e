package org.warcline.dedupe.writer;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.time.Duration;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.takedown.Takedowns;

/**
 * Says whether a new submission must wait in incoming/ for an erasure. It waits while the erasure is running, so that
 * its duplicates can refer to the originals that remain. It does not wait for an erasure that is stuck: its duplicates
 * of records that are to be erased are then stored whole.
 */
final class ErasureWait {
    /** A thousand submissions may ask each second. */
    private final Cache<String, Boolean> stuck =
            CacheBuilder.newBuilder().expireAfterWrite(Duration.ofSeconds(1)).build();

    boolean mustWait(Holdings holdings, Accepted submission) throws IOException {
        Takedowns takedowns = holdings.rulesUpTo(submission.logFrom()).takedowns();
        if (!takedowns.holdBack(submission)) {
            return false;
        }
        Boolean isStuck = stuck.getIfPresent(holdings.name());
        if (isStuck == null) {
            isStuck = new Concerns(holdings)
                    .find(Concern.ERASURE, Concern.subjectOf(takedowns.erasing().get(0)))
                    .isPresent();
            stuck.put(holdings.name(), isStuck);
        }
        return !isStuck;
    }
}
