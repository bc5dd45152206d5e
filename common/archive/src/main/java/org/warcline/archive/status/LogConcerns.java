package org.warcline.archive.status;

import java.io.IOException;
import java.util.Optional;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.warc.record.WarcDate;

/** What a collection's log itself shows to be wrong. */
public final class LogConcerns {
    private LogConcerns() {}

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
