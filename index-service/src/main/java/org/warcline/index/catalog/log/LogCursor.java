package org.warcline.index.catalog.log;

import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.index.cdx.lookup.IndexProgress;
import org.warcline.index.cdx.shard.ShardProvider;

/**
 * The last entry of a collection's log that a listener has processed. It is stored as JSON.
 *
 * @param replay the ID of the latest rebuild when the cursor was stored
 * @param sha256 of the entry, which shows if the collection has been replaced by another
 */
public record LogCursor(String replay, long number, String sha256) implements Versioned {
    public static LogCursor at(Holdings holdings, String replay, long number) throws IOException {
        return new LogCursor(
                replay, number, number == 0 ? "" : holdings.log().file(number).sha256());
    }

    /** The latest rebuild of a collection, or an empty text. After a new one, listeners begin again. */
    public static String latestRebuild(Holdings holdings, ShardProvider shards) throws IOException {
        return IndexProgress.of(holdings, shards).finishedRebuilds().stream()
                .findFirst()
                .orElse("");
    }

    /** New Kafka state knows of no rebuild, which is no reason to begin again. */
    public boolean isAfterRebuild(String latestRebuildId) {
        return latestRebuildId.isEmpty() || latestRebuildId.equals(replay);
    }

    public boolean fits(Holdings holdings) throws IOException {
        return number == 0 || (holdings.log().read(number).isPresent() && equals(at(holdings, replay, number)));
    }
}
