package org.warcline.events.run;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;

/** Goes through all collections, so that one which fails neither stops nor slows the others. It belongs to one thread. */
public final class CollectionLoop {
    private static final Logger LOG = LoggerFactory.getLogger(CollectionLoop.class);

    public interface Action {
        void run(Holdings holdings) throws IOException;
    }

    private final Archive archive;
    private final String what;
    private final Map<String, String> logged = new HashMap<>();

    /** @param what completes "Could not", before the collection's name */
    public CollectionLoop(Archive archive, String what) {
        this.archive = archive;
        this.what = what;
    }

    /** Fails only if the collections cannot be listed. A collection's failure is logged once, until its cause changes. */
    public void run(Action action) throws IOException {
        for (Holdings holdings : archive.collections()) {
            try {
                action.run(holdings);
                logged.remove(holdings.name());
            } catch (IOException | RuntimeException e) {
                if (Thread.currentThread().isInterrupted()) {
                    throw e;
                }
                String cause = Failures.describe(e);
                if (!cause.equals(logged.put(holdings.name(), cause))) {
                    LOG.warn("Could not {} {}, and will try again: {}", what, holdings.name(), cause);
                    LOG.debug("The failure in full", e);
                }
            }
        }
    }
}
