package org.warcline.dedupe.erasure;

import java.io.IOException;
import org.warcline.archive.takedown.Order;
import org.warcline.events.run.Ownership;

/** Carries out one erasure or withdrawal. All of its progress is in the archive, so another process can take over at any point. */
interface TakedownJob {
    Order order();

    /** Goes as far as it can without waiting, or until the collection goes to another replica. */
    void advance(Ownership ownership) throws IOException;
}
