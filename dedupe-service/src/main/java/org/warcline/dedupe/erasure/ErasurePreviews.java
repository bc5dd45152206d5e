package org.warcline.dedupe.erasure;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.takedown.ErasurePreview;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.live.LiveTables;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.takedown.Takedown;
import org.warcline.dedupe.erasure.plan.ErasurePlan;
import org.warcline.dedupe.erasure.plan.ErasurePlanner;

/** Tells the user how much an erasure removes, and which copies are beyond Warcline's reach. */
record ErasurePreviews(ConcernedSubmissions concerned) {
    private static final int ATTACHMENTS_NAMED = 50;

    /** For an erasure that has not been ordered. Nothing is changed. */
    ErasurePreview ofRequest(Holdings holdings, Takedown takedown) throws IOException {
        return preview(holdings, takedown, null);
    }

    private ErasurePreview preview(Holdings holdings, Takedown takedown, @Nullable Long order) throws IOException {
        List<Receipt> receipts = new ErasureReceipts(holdings)
                .before(
                        requireNonNullElse(order, ErasureReceipts.NOT_ORDERED),
                        concerned.of(holdings, takedown.scope()));
        ErasurePlan plan = ErasurePlanner.plan(holdings, takedown.scope(), receipts);
        // Another replica, or the pipeline of a command that was killed, may have erased some of it already.
        Optional<ErasureExtent> stored = order == null ? Optional.empty() : ErasureExtent.read(holdings, order);
        return (stored.isPresent() ? stored.get() : ErasureExtent.of(holdings, plan, receipts))
                .withLive(new LiveTables(holdings).count(takedown.scope()))
                .preview(order, plan.examples(), placesOutOfReach(holdings));
    }

    /** For an erasure that the log has ordered, and that may have begun. */
    ErasurePreview ofOrder(Holdings holdings, Takedown takedown, long order) throws IOException {
        try {
            return preview(holdings, takedown, order);
        } catch (IOException e) {
            // If the erasure has begun, it may have replaced a table while that was being read.
            Optional<ErasureExtent> stored = ErasureExtent.read(holdings, order);
            if (stored.isEmpty() && Failures.isDamage(e)) {
                new ErasureConcerns(holdings).reportStuck(e);
            }
            return stored.orElseThrow(() -> new IOException(ErasureConcerns.explain(e), e))
                    .preview(order, List.of(), placesOutOfReach(holdings));
        }
    }

    /** Nothing in them is indexed, so any may name the URLs. */
    private List<String> attachments(Holdings holdings) throws IOException {
        if (holdings.rules().takedowns().blocks().stream()
                .noneMatch(block -> block.takedown().isOfAttachments())) {
            return List.of();
        }
        Collection<String> ids = concerned.of(holdings, Takedown.ofAttachments().scope());
        List<String> names = new ArrayList<>();
        for (String id : Iterables.limit(ids, ATTACHMENTS_NAMED)) {
            holdings.receipts()
                    .accepted(id)
                    .filter(one -> one.attachedTo() != null)
                    .ifPresent(one -> names.add(Concern.subjectOf(one)));
        }
        return names.isEmpty()
                ? List.of()
                : List.of("These attachments may name the URLs, and can be withdrawn: " + String.join(", ", names)
                        + (ids.size() > ATTACHMENTS_NAMED
                                ? ", and " + (ids.size() - ATTACHMENTS_NAMED) + " more."
                                : "."));
    }

    private List<String> placesOutOfReach(Holdings holdings) throws IOException {
        List<String> places = new ArrayList<>(attachments(holdings));
        if (holdings.store().isRemote()) {
            places.add(
                    "Replicas of the bucket, and old versions that it does not let Warcline delete, which status --failed then lists.");
        }
        places.add(
                "Kafka's topics keep the URLs, but no payloads, for 7 days. What came by the topic captures stays there whole for as long.");
        places.add(
                "The URLs stay in the index's RocksDB files and changelog until those are compacted, and the words in Solr's files until it merges them.");
        places.add(
                "The log keeps the pattern. Provenance and receipts keep hashes. They and the audit trail may name the URLs.");
        places.add("Backups, the crawler's own files, exports, and copies other than Warcline mirrors.");
        return places;
    }
}
