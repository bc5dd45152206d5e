package org.warcline.index.cdx.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Json;

/**
 * How far the replays of a collection have come in one shard.
 *
 * @param running the latest one to have started, and the offset at which it did
 * @param floor entries that were written before this offset are retired
 * @param ended the latest ones to have ended
 */
public record RebuildProgress(@Nullable String running, long startedAt, long floor, List<String> ended) {
    private static final int REMEMBERED = 16;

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

    RebuildProgress start(String replay, long offset) {
        return new RebuildProgress(replay, offset, floor, ended);
    }

    /** Only the latest replay may retire anything: what an earlier one sent may lie before the latest's start. */
    RebuildProgress end(String replay) {
        List<String> latest = Stream.concat(Stream.of(replay), ended.stream())
                .limit(REMEMBERED)
                .toList();
        return new RebuildProgress(running, startedAt, replay.equals(running) ? startedAt : floor, latest);
    }
}
