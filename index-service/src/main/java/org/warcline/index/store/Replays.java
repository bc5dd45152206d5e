package org.warcline.index.store;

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
record Replays(@Nullable String running, long startedAt, long floor, List<String> ended) {
    private static final int REMEMBERED = 16;

    static Replays of(byte @Nullable [] value) {
        Entry entry = Entry.of(value);
        try {
            return entry == null
                    ? new Replays(null, 0, 0, List.of())
                    : Json.MAPPER.readValue(entry.body(), Replays.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Replays start(String replay, long offset) {
        return new Replays(replay, offset, floor, ended);
    }

    /** Only the latest replay may retire anything: what an earlier one sent may lie before the latest's start. */
    Replays end(String replay) {
        List<String> latest = Stream.concat(Stream.of(replay), ended.stream())
                .limit(REMEMBERED)
                .toList();
        return new Replays(running, startedAt, replay.equals(running) ? startedAt : floor, latest);
    }
}
