package org.warcline.events.log;

import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Holdings;

/** Publishes the end of a log again, because a writer can die between storing an entry and publishing it. */
public final class UnpublishedEntries {
    private static final Logger LOG = LoggerFactory.getLogger(UnpublishedEntries.class);

    private UnpublishedEntries() {}

    /** A reader that has heard of the last entry ignores the event. */
    public static void publish(Holdings holdings) {
        try {
            long last = holdings.log().last();
            if (last > 0) {
                holdings.notices().entryStored(holdings.name(), last, true);
            }
        } catch (IOException e) {
            // Every request to that collection reports this too.
            LOG.debug("The log of {} cannot be read", holdings.name(), e);
        }
    }
}
