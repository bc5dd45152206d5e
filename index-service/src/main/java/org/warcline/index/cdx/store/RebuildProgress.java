package org.warcline.index.cdx.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Json;

/**
 * How far the rebuilds of a collection have come in one shard. It is stored as JSON.
 *
 * @param running the ID of the latest rebuild to have started
 * @param startedAt the offset at which it started
 * @param floor entries that were written before this offset no longer count
 * @param ended the IDs of the latest rebuilds to have ended
 */
public record RebuildProgress(@Nullable String running, long startedAt, long floor, List<String> ended) {
    private static final int MOST_ENDED_KEPT = 16;

    public static RebuildProgress of(byte @Nullable [] value) {
        IndexEntry entry = IndexEntry.of(value);
        try {
            return entry == null
                    ? new RebuildProgress(null, 0, 0, List.of())
                    : Json.MAPPER.readValue(entry.body(), RebuildProgress.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    RebuildProgress start(String rebuildId, long offset) {
        return new RebuildProgress(rebuildId, offset, floor, ended);
    }

    /** Only the end of the latest rebuild raises the floor. An earlier one may have sent entries before that one began. */
    RebuildProgress end(String rebuildId) {
        List<String> latest = Stream.concat(Stream.of(rebuildId), ended.stream())
                .limit(MOST_ENDED_KEPT)
                .toList();
        return new RebuildProgress(running, startedAt, rebuildId.equals(running) ? startedAt : floor, latest);
    }
}
