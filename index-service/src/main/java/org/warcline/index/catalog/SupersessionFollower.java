package org.warcline.index.catalog;

import io.micronaut.context.annotation.Requires;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.index.catalog.supersede.Supersessions;
import org.warcline.index.cdx.lookup.IndexProgress;
import org.warcline.index.cdx.shard.IndexReplica;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.platform.state.StateChanges;
import org.warcline.platform.state.StateDatabase;

/** Has each released submission compared with those that share its captures, once it is in the index. */
@Singleton
@Requires(env = ProcessRole.CONTINUOUS)
final class SupersessionFollower {

    /** Of one collection. A new catalogue has every submission to go through, which must not crowd other work out. */
    private static final int A_TURN = 500;

    private final IndexReplica replica;
    private final Supersessions supersessions;

    SupersessionFollower(IndexReplica replica, Supersessions supersessions) {

        this.replica = replica;
        this.supersessions = supersessions;
    }

    /** Takes what the catalogue has, and returns whether none is left. The latest come first. */
    boolean compare(Holdings holdings, CollectionCatalog listed) throws IOException {
        if (!replica.owns(holdings.name())) {
            return true;
        }
        List<StateDatabase.Row> turn = listed.database()
                .scan(listed.keys().uncompared(""), null, true)
                .limit(A_TURN)
                .toList();
        boolean isFinished = turn.size() < A_TURN;
        try {
            for (StateDatabase.Row row : turn) {
                String id = row.value(String.class);
                int generation =
                        listed.submission(id).map(SubmissionEntry::generation).orElse(0);
                if (generation == 0
                        || (IndexProgress.of(holdings, replica).hasIndexed(id, generation)
                                && compare(holdings, id, generation))) {
                    StateChanges done = new StateChanges(listed.database());
                    done.delete(row.key());
                    done.store();
                } else {
                    isFinished = false;
                }
            }
        } catch (IndexUnavailableException notYet) {
            return false;
        }
        return isFinished;
    }

    private boolean compare(Holdings holdings, String id, int generation) throws IOException {
        try {
            Accepted submission = holdings.receipts().accepted(id).orElse(null);
            Archived copy = holdings.receipts().archived(id, generation).orElse(null);
            return submission == null || copy == null || supersessions.settle(holdings, submission, copy);
        } catch (IOException e) {
            // A damaged receipt is for verify to report, and must not hold the others up.
            if (Failures.isDamage(e)) {
                return true;
            }
            throw e;
        }
    }
}
