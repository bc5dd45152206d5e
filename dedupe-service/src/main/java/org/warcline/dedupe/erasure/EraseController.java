package org.warcline.dedupe.erasure;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.JobStatus;
import org.warcline.api.takedown.ErasurePreview;
import org.warcline.api.takedown.PendingErasure;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.store.S3Store;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.dedupe.erasure.plan.ErasurePlanner;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.jobs.JobRunner;
import org.warcline.platform.security.Roles;

/** Previews an erasure, and logs the order for one. */
@Controller("/api/collections/{collection}/erase")
@ExecuteOn(TaskExecutors.BLOCKING)
final class EraseController {

    private final CollectionLookup collections;
    private final JobRunner jobs;
    private final ErasureScheduler scheduler;

    EraseController(CollectionLookup collections, JobRunner jobs, ErasureScheduler scheduler) {
        this.collections = collections;
        this.jobs = jobs;
        this.scheduler = scheduler;
    }

    /** Starts a job that tells what an erasure would remove. If the request is confirmed, it also orders the erasure. */
    @Post(consumes = MediaType.ALL)
    @Secured(Roles.WRITER)
    HttpResponse<JobStatus> erase(
            HttpRequest<?> request,
            @PathVariable String collection,
            @Body @JsonAdvice(TakedownRequest.ADVICE) TakedownRequest command)
            throws IOException {
        Holdings holdings = collections.writable(collections.existing(collection));
        Takedown takedown = command.toTakedown(Takedown.ERASE);
        if (!command.confirmed()) {
            return jobs.start(request, () -> preview(holdings, takedown, null));
        }
        // The order is logged before any table is read, so that no kill can lose it.
        scheduler.postpone(holdings);
        long order = order(holdings, takedown);
        // The cause may have been mended since. If it has not, the next try reports it again.
        new ErasureConcerns(holdings).settle();
        return jobs.start(request, () -> {
            try {
                return extentOf(holdings, takedown, order);
            } finally {
                scheduler.resume(holdings);
            }
        });
    }

    /** Lists the erasures that are not finished. */
    @Get
    @Secured(Roles.READER)
    List<PendingErasure> pending(@PathVariable String collection) throws IOException {
        Holdings holdings = collections.existing(collection);
        List<PendingErasure> pending = new ArrayList<>();
        for (Order order : holdings.currentRules().takedowns().erasing()) {
            String cause = new ErasureConcerns(holdings).cause(order).orElse(null);
            pending.add(new PendingErasure(order.number(), order.at(), order.takedown(), cause));
        }
        return pending;
    }

    /** Tells how far the preview of an erasure has come, and gives its result when it is done. */
    @Get("/{job}")
    @Secured(Roles.READER)
    JobStatus job(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.status(job);
    }

    private static ErasurePreview preview(Holdings holdings, Takedown takedown, @Nullable Long order)
            throws IOException {
        List<Receipt> receipts =
                new ErasureReceipts(holdings).before(requireNonNullElse(order, ErasureReceipts.NOT_ORDERED));
        ErasurePlanner planner = new ErasurePlanner(holdings, takedown.scope(), receipts);
        // Another replica, or the pipeline of a command that was killed, may have erased some of it already.
        Optional<ErasureExtent> atFirst = order == null ? Optional.empty() : ErasureExtent.read(holdings, order);
        return atFirst.orElseGet(() -> ErasureExtent.of(planner, receipts))
                .preview(order, planner.examples, unpurged(holdings));
    }

    private static ErasurePreview extentOf(Holdings holdings, Takedown takedown, long order) throws IOException {
        try {
            return preview(holdings, takedown, order);
        } catch (IOException e) {
            // If the erasure has begun, it may have replaced a table under this survey.
            Optional<ErasureExtent> atFirst = ErasureExtent.read(holdings, order);
            if (atFirst.isEmpty() && Failures.isDamage(e)) {
                new ErasureConcerns(holdings).reportStuck(e);
            }
            return atFirst.orElseThrow(() -> new IOException(ErasureConcerns.explain(e), e))
                    .preview(order, List.of(), unpurged(holdings));
        }
    }

    /** A command that is run again joins the erasure that it began. */
    private static long order(Holdings holdings, Takedown takedown) throws IOException {
        Optional<Order> begun = holdings.currentRules().takedowns().erasing().stream()
                .filter(order -> order.takedown().equals(takedown))
                .findAny();
        long number = begun.isPresent() ? begun.get().number() : holdings.log().order(takedown);
        holdings.currentRules();
        return number;
    }

    private static List<String> unpurged(Holdings holdings) {
        List<String> places = new ArrayList<>();
        if (holdings.store() instanceof S3Store) {
            places.add(
                    "Replicas of the bucket, and old versions that it does not let Warcline delete, which status --failed then lists.");
        }
        places.add(
                "Kafka's topics keep the URLs, but no payloads, for 7 days. What came by the topic captures stays there whole for as long.");
        places.add(
                "The URLs stay in the index's RocksDB files and changelog until those are compacted, and the words in Solr's files until it merges them.");
        places.add("The log keeps the pattern. Provenance and receipts keep hashes, and may name the URLs.");
        places.add("Backups, the crawler's own files, exports, and copies other than Warcline mirrors.");
        return places;
    }
}
