package org.warcline.archive.log;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import org.warcline.archive.Software;

/**
 * Dates log entries. No entry may be dated before the one that it follows, so one date that is far ahead would be repeated
 * by every later entry.
 *
 * @param limit by how much the clock may jump ahead while the process runs
 */
record EntryClock(Clock clock, Duration limit) {

    /** A machine may start with its clock far behind, and be set right later. */
    @SuppressWarnings("TimeInStaticInitializer") // The time at which the process started is what is wanted.
    private static final Instant STARTED = Collections.max(List.of(Instant.now(), Software.built()));

    private static final long STARTED_NANOS = System.nanoTime();

    /** Refuses a clock that has jumped ahead since this process started. */
    Instant now() throws IOException {
        Instant now = clock.instant();
        Instant expected = STARTED.plusNanos(System.nanoTime() - STARTED_NANOS);
        if (now.isAfter(expected.plus(limit))) {
            throw new IOException(
                    "The clock has jumped from %s to %s, and that date would stay in the log. Set the clock; or if it is right, restart Warcline."
                            .formatted(
                                    LocalDate.ofInstant(expected, ZoneOffset.UTC),
                                    LocalDate.ofInstant(now, ZoneOffset.UTC)));
        }
        return now;
    }
}
