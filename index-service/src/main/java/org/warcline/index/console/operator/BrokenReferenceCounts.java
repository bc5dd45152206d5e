package org.warcline.index.console.operator;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.micronaut.http.exceptions.HttpStatusException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Findings;
import org.warcline.index.catalog.StatusService;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.platform.http.ReceiptLookup;

/**
 * Counts the revisits and segments of a submission that lead nowhere. That reads its record table, so a page that
 * refreshes itself gets the count from here for as long as it holds.
 */
@Singleton
final class BrokenReferenceCounts {
    private record Key(String collection, String submission, int generation) {}

    /** @param progress how far the collection had come, since any later file may bring what is missing */
    private record Count(long warnings, List<Long> progress) {}

    private final StatusService statusService;
    private final Cache<Key, Count> counts = CacheBuilder.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    BrokenReferenceCounts(StatusService statusService) {
        this.statusService = statusService;
    }

    /**
     * Empty if it cannot be told now.
     *
     * @param indexed how many of the collection's submissions are in the index
     */
    OptionalLong of(Holdings holdings, SubmissionEntry submission, long indexed) {
        if (!submission.hasLinks()) {
            return OptionalLong.of(0);
        }
        try {
            Key key = new Key(holdings.name(), submission.id(), submission.generation());
            List<Long> progress = List.of(holdings.log().lastHeard(), indexed);
            Count count = counts.getIfPresent(key);
            if (count == null || (count.warnings > 0 && !count.progress.equals(progress))) {
                Findings found = statusService
                        .brokenReferences(holdings, ReceiptLookup.require(holdings, submission.id()))
                        .orElse(null);
                if (found == null) {
                    return OptionalLong.empty();
                }
                count = new Count(found.warnings(), progress);
                counts.put(key, count);
            }
            return OptionalLong.of(count.warnings);
        } catch (IOException | UncheckedIOException | HttpStatusException unknown) {
            // The submission's own page gives the cause.
            return OptionalLong.empty();
        }
    }
}
