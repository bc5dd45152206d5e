package org.warcline.index.catalog;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.http.MutableHttpResponse;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import org.warcline.api.collection.IndexState;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.json.Json;
import org.warcline.archive.log.ClosedCollectionException;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.LogConcerns;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.archive.status.Status;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.index.catalog.log.LogListeners;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.CollectionSummary;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.index.cdx.lookup.BrokenReferenceCheck;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.IndexProgress;
import org.warcline.index.cdx.shard.IndexReplica;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.platform.streaming.StreamedJson;

/** Reports what a collection holds, with what only a running pipeline knows: the lag, and what has been indexed. */
@Singleton
public final class StatusService {
    private final Bus bus;
    private final IndexReplica replica;
    private final LogListeners listeners;
    private final Catalog catalog;
    private final CatalogSubmissionPages pages;
    private final DiskUsageEstimator usages;

    StatusService(
            Bus bus,
            IndexReplica replica,
            LogListeners listeners,
            Catalog catalog,
            CatalogSubmissionPages pages,
            DiskUsageEstimator usages) {
        this.usages = usages;
        this.catalog = catalog;
        this.pages = pages;
        this.bus = bus;
        this.replica = replica;
        this.listeners = listeners;
    }

    /** With every receipt, each of which is read. */
    Status of(Holdings holdings) throws IOException {
        Status stored = Status.of(holdings);
        pages.report(holdings, stored.allProblems());
        return live(holdings, stored);
    }

    /** The same for a large collection. The receipts come first, since the rest is summed up while they are written. */
    MutableHttpResponse<StreamedBody> streamed(Holdings holdings) throws IOException {
        CollectionCatalog listed = catalog.of(holdings);
        return StreamedJson.reply(out -> {
            AtomicReference<CollectionSummary> sum = new AtomicReference<>(CollectionSummary.NONE);
            Map<String, Findings> links = new TreeMap<>();
            List<Concern> linkProblems = new ArrayList<>();
            out.writeStartObject();
            out.writeArrayFieldStart("submissions");
            List<Concern> problems = pages.writeAll(holdings, listed, out, page -> {
                page.forEach(receipt ->
                        sum.updateAndGet(before -> before.plus(SubmissionEntry.of(receipt, List.of()), 1)));
                addBrokenReferences(holdings, page, links, linkProblems);
            });
            out.writeEndArray();
            CollectionSummary summary = requireNonNull(sum.get());
            ObjectNode rest = Json.MAPPER.valueToTree(Status.of(
                            holdings,
                            summary.totals().with(usages.of(holdings, listed)),
                            summary.formats(),
                            new ReceiptListing(List.of(), problems))
                    .live(lag(List.of(holdings)), links)
                    .with(linkProblems));
            rest.remove("submissions");
            for (Map.Entry<String, JsonNode> field : rest.properties()) {
                out.writeObjectField(field.getKey(), field.getValue());
            }
            out.writeEndObject();
        });
    }

    /** With the totals of the whole collection, but the receipts of only the latest submissions. */
    Status latest(Holdings holdings, int limit) throws IOException {
        CollectionCatalog listed = catalog.of(holdings);
        List<Concern> known = listed.unreadable();
        ReceiptListing page = pages.read(
                holdings,
                listed.latestFirst(0).limit(limit).map(SubmissionEntry::id).toList(),
                known);
        // The totals must leave out a receipt that has just been found unreadable.
        CollectionSummary summary = (page.problems().size() > known.size() ? catalog.of(holdings) : listed).summary();
        return live(
                holdings,
                Status.of(holdings, summary.totals().with(usages.of(holdings, listed)), summary.formats(), page));
    }

    private Status live(Holdings holdings, Status stored) throws IOException {
        Map<String, Findings> links = new TreeMap<>();
        List<Concern> problems = new ArrayList<>();
        addBrokenReferences(holdings, stored.submissions(), links, problems);
        return stored.live(lag(List.of(holdings)), links).with(problems);
    }

    private void addBrokenReferences(
            Holdings holdings, List<Receipt> receipts, Map<String, Findings> links, List<Concern> problems)
            throws IOException {
        for (Receipt receipt : LogConcerns.closure(holdings).isPresent() ? List.<Receipt>of() : receipts) {
            try {
                if (receipt.accepted().hasLinks()) {
                    brokenReferences(holdings, receipt)
                            .filter(findings -> findings.total() > 0)
                            .ifPresent(findings -> links.put(receipt.accepted().id(), findings));
                }
            } catch (IOException | UncheckedIOException e) {
                problems.add(ReceiptListing.unreadable(
                        "the revisits and segments of " + receipt.accepted().name(), e));
            }
        }
    }

    /**
     * The lag of each Kafka consumer group, in events of any collection, and then that of each log listener, in log
     * entries of these collections.
     */
    public Map<String, Long> lag(List<Holdings> collections) throws IOException {
        Map<String, Long> lag = new LinkedHashMap<>();
        for (Group group : Group.values()) {
            lag.put(group.label(), bus.offsets().of(group).lag());
        }
        for (Holdings holdings : collections) {
            listeners.lags(holdings).forEach((name, entries) -> lag.merge(name, entries, Long::sum));
        }
        return lag;
    }

    /** What a submission's revisits and segments lack. Empty until it is indexed. */
    public Optional<Findings> brokenReferences(Holdings holdings, Receipt receipt) throws IOException {
        return isIndexed(holdings, receipt)
                ? Optional.of(BrokenReferenceCheck.check(
                        new CdxIndex(holdings, replica), receipt.accepted(), requireNonNull(receipt.archived())))
                : Optional.empty();
    }

    /**
     * Files are indexed roughly in order. So this goes back from the latest, and stops at 20 indexed ones in a row.
     */
    public long countIndexed(Holdings holdings, CollectionCatalog listed) throws IOException {
        long waiting = 0;
        try {
            IndexProgress progress = new CdxIndex(holdings, replica).progress();
            Iterator<SubmissionEntry> submissions = listed.latestFirst(0).iterator();
            for (int inRow = 0; submissions.hasNext() && inRow < 20; ) {
                SubmissionEntry submission = submissions.next();
                inRow = submission.generation() > 0 && progress.hasIndexed(submission.id(), submission.generation())
                        ? inRow + 1
                        : 0;
                waiting += inRow == 0 ? 1 : 0;
            }
        } catch (IndexUnavailableException | ClosedCollectionException notNow) {
            return 0;
        }
        return Math.max(0, listed.summary().totals().submissions() - waiting);
    }

    boolean isIndexed(Holdings holdings, Receipt receipt) throws IOException {
        return receipt.archived() != null
                && new CdxIndex(holdings, replica)
                        .progress()
                        .hasIndexed(receipt.accepted().id(), receipt.archived().generation());
    }

    IndexState indexState(Holdings holdings) throws IOException {
        // A submission counts as unfinished until its last event is sent, so these are counted before the lag is read.
        long unfinished = 0;
        for (Custody custody : Custody.list(holdings.store())) {
            unfinished += holdings.store().exists(Receipts.acceptedPath(custody.submission())) ? 1 : 0;
        }
        try {
            List<String> rebuilds = new CdxIndex(holdings, replica).progress().finishedRebuilds();
            if (replica.isChecking()) {
                throw new IndexUnavailableException("a rebuild is checking its shards");
            }
            return new IndexState(
                    true,
                    unfinished,
                    bus.offsets().of(Group.INDEX).lag(),
                    rebuilds,
                    holdings.log().last(),
                    listeners.lags(holdings).getOrDefault("search", 0L),
                    bus.offsets().hasMembers(Group.CONVERT));
        } catch (IndexUnavailableException notYet) {
            return new IndexState(false, unfinished, 0, List.of(), 0, 0);
        }
    }
}
