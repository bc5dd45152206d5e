package org.warcline.archive.status;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.warc.record.WarcDate;

/** What a collection's log itself shows to be wrong. */
public final class LogConcerns {
    private LogConcerns() {}

    /** Set if the log is dated so far ahead of the clock that one of them is wrong. */
    public static Optional<Concern> datedAhead(Holdings holdings, Instant now) throws IOException {
        return holdings.log()
                .lastEntryTime()
                .filter(last -> last.isAfter(now.plus(Duration.ofHours(1))))
                .map(last -> new Concern(
                        "clock",
                        "log",
                        "Its last entry is dated %s, which this machine's clock has not reached. New entries get that date until it has. Check the clocks of all machines."
                                .formatted(last),
                        WarcDate.of(now)));
    }

    /** Why the collection refuses reads and writes, if it does. */
    public static Optional<Concern> closure(Holdings holdings) throws IOException {
        try {
            holdings.rules();
            return Optional.empty();
        } catch (IOException e) {
            if (e instanceof ClosedCollectionException
                    || NewerFormatException.caused(e)
                    || holdings.store().blamesFile(e)) {
                return Optional.of(new Concern("closed", "log", Failures.describe(e), WarcDate.now()));
            }
            throw e;
        }
    }
}
