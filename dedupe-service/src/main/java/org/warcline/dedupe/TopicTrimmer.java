package org.warcline.dedupe;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import org.warcline.events.Bus;
import org.warcline.events.Channel;

/** Deletes the events that are over a week old from the topics which Warcline trims itself. */
@Singleton
final class TopicTrimmer {
    private static final Duration KEPT = Duration.ofDays(7);

    private final Bus bus;
    private final Clock clock;

    TopicTrimmer(Bus bus, Clock clock) {
        this.bus = bus;
        this.clock = clock;
    }

    /** A topic that cannot be trimmed does not keep the others from it. */
    @Scheduled(initialDelay = "5m", fixedDelay = "1h")
    void trim() throws IOException {
        IOException failure = null;
        for (Channel channel : Channel.TRIMMED) {
            try {
                bus.offsets().trim(channel, clock.instant().minus(KEPT));
            } catch (IOException e) {
                failure = requireNonNullElse(failure, e);
            }
        }
        if (failure != null) {
            throw failure;
        }
    }
}
