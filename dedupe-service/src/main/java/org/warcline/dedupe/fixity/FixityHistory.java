package org.warcline.dedupe.fixity;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.store.Store;

/** Keeps local/fixity/ from growing with the years. A check that found a fault is evidence, and is moved instead. */
record FixityHistory(Holdings holdings) {
    static final int CHECKS_KEPT = 4;

    /** Leaves the latest checks of one run. */
    void prune(FixitySchedule.Run run, Instant now) throws IOException {
        Store store = holdings.store();
        List<String> checks = store.list(ArchiveLayout.FIXITY_EVENTS, run.nameStart()).stream()
                // Checks that a wrong clock has dated in the future must not push out the one that has just been made.
                .filter(name ->
                        ArchiveLayout.path(ArchiveLayout.FIXITY_EVENTS, name).compareTo(run.recordPath(now)) <= 0)
                .toList();
        for (String name : checks.subList(0, Math.max(0, checks.size() - CHECKS_KEPT))) {
            String path = ArchiveLayout.path(ArchiveLayout.FIXITY_EVENTS, name);
            if (mayHaveFoundFault(path)) {
                store.copy(path, ArchiveLayout.path(ArchiveLayout.FAILED_FIXITY_EVENTS, name));
            }
            store.delete(path);
        }
    }

    private boolean mayHaveFoundFault(String path) throws IOException {
        try {
            return Provenance.hasFailure(holdings, path);
        } catch (IOException e) {
            if (holdings.store().blamesFile(e)) {
                return true;
            }
            throw e;
        }
    }
}
