package org.warcline.ingest.submission;

import static java.util.Objects.requireNonNull;

import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;
import org.warcline.events.run.CollectionLoop;
import org.warcline.events.run.CollectionRota;
import org.warcline.ingest.announce.RecordAnnouncer;
import org.warcline.platform.metrics.GaugeName;
import org.warcline.platform.metrics.Metrics;

/**
 * Looks through incoming/ for submissions that must be announced again, and for files that a killed upload has left. A
 * collection in which nothing seems to be happening is looked at once in five minutes.
 */
@Singleton
final class IncomingSweeper {

    private static final Logger LOG = LoggerFactory.getLogger(IncomingSweeper.class);

    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

    private final Archive archive;
    private final CollectionRota rota = new CollectionRota();
    private final CollectionLoop collections;
    private final Store root;
    private final RecordAnnouncer announcer;
    private final Backpressure backpressure;
    private final Metrics metrics;
    private final Clock clock;

    /** The SHA-256 of the files whose table is lost, so that they are hashed once and not at each sweep. */
    private final Map<String, String> submissionIds = new HashMap<>();

    IncomingSweeper(
            Archive archive,
            Store root,
            RecordAnnouncer announcer,
            Backpressure backpressure,
            Metrics metrics,
            Clock clock) {
        this.collections = new CollectionLoop(archive, "look through incoming/ of");
        this.archive = archive;
        this.root = root;
        this.announcer = announcer;
        this.backpressure = backpressure;
        this.metrics = metrics;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = "30s")
    void sweep() throws IOException {
        Set<RecordAnnouncer.IncomingKey> gone = announcer.known();
        gone.forEach(announced -> collections.visitAgain(announced.collection()));
        rota.next(archive.recentCollections()).forEach(holdings -> collections.visitAgain(holdings.name()));
        collections.runWhereChanged(holdings -> {
            Set<String> acknowledged = new HashSet<>();
            List<String> names = holdings.store().list(Custody.FOLDER);
            List<Custody> waiting = Custody.among(names);
            for (Custody incoming : waiting) {
                gone.remove(new RecordAnnouncer.IncomingKey(holdings.name(), incoming));
                if (resume(holdings, incoming)) {
                    acknowledged.add(incoming.name());
                }
            }
            discardAbandoned(holdings, names, acknowledged);
            backpressure
                    .shortageWith(holdings, waiting.size())
                    .ifPresent(shortage ->
                            LOG.info("{} takes no more files for now. {}", holdings.name(), shortage.message()));
            return waiting.isEmpty();
        });
        announcer.forget(gone);
        root.discardDrafts(clock.instant().minus(ABANDONED_AFTER));
        metrics.set(GaugeName.BACKLOG_SECONDS, announcer.longestWait().toSeconds());
        backpressure.measureDisk();
    }

    /**
     * Announces a submission again if that is due. Returns whether its files may belong to an accepted submission, and
     * so must stay.
     */
    private boolean resume(Holdings holdings, Custody incoming) throws IOException {
        Accepted submission;
        try {
            submission = holdings.receipts().accepted(incoming.submission()).orElse(null);
        } catch (IOException unreadable) {
            LOG.warn("{}", Failures.describe(unreadable));
            return true;
        }
        if (submission == null) {
            // If other parts of the receipt are there, its first was lost, and this may be all that is left.
            return !holdings.store()
                    .list(Receipts.folder(incoming.submission()))
                    .isEmpty();
        }
        if (!submission.inCustody().equals(incoming)) {
            if (holdings.receipts().released(submission.id()).isPresent()
                    || holdings.store().exists(submission.inCustody().table())) {
                incoming.end(holdings.store());
            }
            return true;
        }
        announcer.announceIfDue(holdings, submission);
        return true;
    }

    /** Removes what a process left that was killed before it could acknowledge. */
    private void discardAbandoned(Holdings holdings, List<String> names, Set<String> acknowledged) throws IOException {
        Store store = holdings.store();
        for (String name : names) {
            String path = Custody.FOLDER + "/" + name;
            if (Custody.nameOf(name)
                            .filter(owner -> !acknowledged.contains(owner))
                            .isPresent()
                    && store.isOlder(path, clock.instant().minus(ABANDONED_AFTER))
                    && !isAcknowledged(holdings, path)) {
                new Removals(store).remove(path);
            }
        }
    }

    /** Whether a file is the only copy of a submission whose table in incoming/ has been lost. */
    private boolean isAcknowledged(Holdings holdings, String path) throws IOException {
        if (!path.endsWith(".submitted")) {
            return false;
        }
        String location = holdings.store().describe(path);
        if (!submissionIds.containsKey(location)) {
            submissionIds.put(location, holdings.store().measure(path).sha256());
        }
        String id = requireNonNull(submissionIds.get(location));
        return holdings.receipts().accepted(id).isPresent()
                && holdings.receipts().released(id).isEmpty();
    }
}
