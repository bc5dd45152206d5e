package org.warcline.api.collection;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far the index of a collection has come.
 *
 * @param ready whether it can be asked
 * @param inCustody how many submissions are still on their way to it
 * @param lag how many events it has yet to take in, of any collection
 * @param replays the latest replays that every shard has seen to their end
 * @param logEntries how many the collection has
 * @param searchLag how many of those search has yet to take in
 * @param converting whether convert-service is running; absent if that is not known
 */
public record IndexState(
        boolean ready,
        long inCustody,
        long lag,
        List<String> replays,
        long logEntries,
        long searchLag,
        @Nullable Boolean converting) {
    public IndexState(boolean ready, long inCustody, long lag, List<String> replays, long logEntries, long searchLag) {
        this(ready, inCustody, lag, replays, logEntries, searchLag, null);
    }
}
