package org.warcline.cli.connection;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.IndexState;

/** Tells a command that the index it waits for has stopped making progress. */
public final class StallDetector {

    private final Clock clock;
    private final Duration patience;
    private @Nullable IndexState last;
    private Instant changed;

    public StallDetector(Clock clock, Duration patience) {
        this.clock = clock;
        this.patience = patience;
        this.changed = clock.instant();
    }

    /** Takes note of the latest state, and returns whether it has been the same for too long. */
    public boolean hasStalled(IndexState state) {
        if (!state.equals(last)) {
            last = state;
            changed = clock.instant();
        }
        return changed.plus(patience).isBefore(clock.instant());
    }
}
