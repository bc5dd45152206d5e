package org.warcline.archive.clock;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.warc.record.WarcDate;

/**
 * Keeps a clock that is far ahead out of the archive. No log entry may be dated before the one that it follows, so one
 * wrong date would be repeated by every later entry until the true time had caught up.
 *
 * @param limit by how much the clock may be past the last time that is known to be true
 */
public record ClockCheck(Clock clock, Duration limit) {

    /** A running server checks fixity more often than this, so a longer gap is worth a word. */
    private static final Duration WORTH_A_WARNING = Duration.ofDays(180);

    /** The clock cannot be believed, and nothing has been dated by it. */
    public static final class WrongClockException extends IOException {
        private static final long serialVersionUID = 1L;

        WrongClockException(String message) {
            super(message);
        }
    }

    /**
     * For a process that is about to write. Returns a warning, if there is one.
     *
     * @param built when this program was built, which no true time is before
     */
    public Optional<String> atStart(Archive archive, Instant built) throws IOException {
        Instant now = clock.instant();
        Instant recent = now.minus(Collections.min(List.of(limit, WORTH_A_WARNING)));
        if (built.isAfter(recent)) {
            return Optional.empty();
        }
        Optional<Instant> used = lastUse(archive, recent);
        Instant known = used.filter(built::isBefore).orElse(built);
        if (known.isAfter(recent)) {
            return Optional.empty();
        }
        Duration gap = Duration.between(known, now);
        String finding = "The clock says %s, which is %s days after %s, when %s."
                .formatted(
                        day(now),
                        gap.toDays(),
                        day(known),
                        known.equals(built) ? "this Warcline was built" : "the archive was last used");
        // An empty archive cannot show that the program is merely old.
        if (used.isPresent() && gap.compareTo(limit) > 0) {
            throw new WrongClockException(finding
                    + " A wrong date would stay in the log, so nothing was started. Set the clock; or if it is right, set clock.max-gap to \"%s d\" for this run."
                            .formatted(gap.toDays() + 2));
        }
        return Optional.of(
                finding + " If that is wrong, set the clock now: later log entries cannot be dated earlier.");
    }

    /** The time of the latest log entry or fixity check, or of the first that it finds after a recent time. */
    private static Optional<Instant> lastUse(Archive archive, Instant recent) throws IOException {
        NavigableSet<Instant> uses = new TreeSet<>();
        for (Holdings holdings : archive.collections()) {
            holdings.log().lastEntryTime().ifPresent(uses::add);
            if (uses.higher(recent) == null) {
                for (String check : holdings.store().list(ArchiveLayout.FIXITY_EVENTS)) {
                    WarcDate.instant(check.replaceFirst("^\\d+-(\\d{14})\\..*", "$1"))
                            .ifPresent(uses::add);
                }
            }
            if (uses.higher(recent) != null) {
                break;
            }
        }
        return Optional.ofNullable(uses.pollLast());
    }

    private static LocalDate day(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC);
    }
}
