package org.warcline.events.run;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;

/** Goes through all collections, so that one which fails neither stops nor slows the others. It belongs to one thread. */
public final class CollectionLoop {
    private static final Logger LOG = LoggerFactory.getLogger(CollectionLoop.class);

    /** Returns whether nothing is left to do until the collection changes. */
    public interface Visit {
        boolean run(Holdings holdings) throws IOException;
    }

    public interface Work {
        void run(Holdings holdings) throws IOException;
    }

    private final Archive archive;
    private final String what;
    private final Map<String, String> logged = new HashMap<>();

    /** The version at which each collection was last left with nothing to do. */
    private final Map<String, Long> finished = new ConcurrentHashMap<>();

    /** @param what completes "Could not", before the collection's name */
    public CollectionLoop(Archive archive, String what) {
        this.archive = archive;
        this.what = what;
    }

    /**
     * Passes over the collections that have not changed since they were finished with. It fails only if the collections
     * cannot be listed. A collection's failure is logged once, until its cause changes.
     */
    public void runWhereChanged(Visit visit) throws IOException {
        runWhereChanged(any -> true, visit);
    }

    /** The same for the collections that this replica owns. One that comes to it counts as changed. */
    public void runWhereChanged(Ownership ownership, Visit visit) throws IOException {
        runOnAll(holdings -> visitIfChanged(holdings, ownership, visit));
    }

    /** For work whose results change without a notice. Failures are treated in the same way. */
    public void runOnAll(Work work) throws IOException {
        for (Holdings holdings : archive.recentCollections()) {
            try {
                work.run(holdings);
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

    private void visitIfChanged(Holdings holdings, Ownership ownership, Visit visit) throws IOException {
        String name = holdings.name();
        Long version = holdings.notices().version(name);
        if (!ownership.owns(name)) {
            visitAgain(name);
        } else if (!version.equals(finished.put(name, version))) {
            boolean isFinished = false;
            try {
                isFinished = visit.run(holdings);
            } finally {
                if (!isFinished) {
                    visitAgain(name);
                }
            }
        }
    }

    /** Has the next round visit a collection even if it has not changed. Any thread may call this. */
    public void visitAgain(String collection) {
        finished.remove(collection);
    }
}
