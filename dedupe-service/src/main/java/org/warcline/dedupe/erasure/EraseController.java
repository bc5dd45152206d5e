package org.warcline.dedupe.erasure;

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
import org.warcline.api.collection.JobStatus;
import org.warcline.api.takedown.PendingErasure;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.dedupe.erasure.lookup.SubmissionLookups;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.RuleChangeWait;
import org.warcline.platform.jobs.JobRunner;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/** Previews an erasure, and logs the order for one. */
@Controller("/api/collections/{collection}/erase")
@ExecuteOn(TaskExecutors.BLOCKING)
final class EraseController {

    private final CollectionLookup collections;
    private final JobRunner jobs;
    private final ErasurePreviews previews;
    private final ErasureScheduler scheduler;
    private final RuleChangeWait replicas;

    EraseController(
            CollectionLookup collections,
            JobRunner jobs,
            ErasureScheduler scheduler,
            RuleChangeWait replicas,
            SubmissionLookups lookups) {
        this.previews = new ErasurePreviews(lookups::concernedBy);
        this.replicas = replicas;
        this.collections = collections;
        this.jobs = jobs;
        this.scheduler = scheduler;
    }

    /** Starts a job that tells what an erasure would remove. If the request is confirmed, it also orders the erasure. */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    @Audited
    HttpResponse<JobStatus> erase(
            HttpRequest<?> request,
            @PathVariable String collection,
            @Body @JsonAdvice(TakedownRequest.ADVICE) TakedownRequest command)
            throws IOException {
        Holdings holdings = collections.writable(collections.existing(collection));
        Takedown takedown =
                command.toTakedown(Takedown.ERASE).givenBy(Caller.of(request).authenticatedName());
        if (!command.confirmed()) {
            return jobs.start(request, () -> previews.ofRequest(holdings, takedown));
        }
        // The order is logged before any table is read, so that no kill can lose it.
        scheduler.postpone(holdings);
        long order = logOrder(holdings, takedown);
        // The cause may have been mended since. If it has not, the next try reports it again.
        new ErasureConcerns(holdings).settle();
        return jobs.start(request, () -> {
            try {
                replicas.untilInForce(holdings);
                return previews.ofOrder(holdings, takedown, order);
            } finally {
                scheduler.resume(holdings);
            }
        });
    }

    /** Lists the erasures that are not finished. */
    @Get
    @Secured(Rights.READ_STATUS)
    List<PendingErasure> pending(@PathVariable String collection) throws IOException {
        Holdings holdings = collections.existing(collection);
        List<PendingErasure> pending = new ArrayList<>();
        for (Order order : holdings.currentRules().takedowns().unfinished(Takedown.ERASE)) {
            String cause = new ErasureConcerns(holdings).cause(order).orElse(null);
            pending.add(new PendingErasure(order.number(), order.at(), order.takedown(), cause));
        }
        return pending;
    }

    /** Tells how far the preview of an erasure has come, and gives its result when it is done. */
    @Get("/{job}")
    @Secured(Rights.READ_STATUS)
    JobStatus job(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.status(job);
    }

    /** Returns the number of the log entry. A repeated command gets that of the erasure which it has begun. */
    private static long logOrder(Holdings holdings, Takedown takedown) throws IOException {
        Optional<Order> begun = holdings.currentRules().takedowns().erasing().stream()
                .filter(order -> order.takedown().givenBy(takedown.user()).equals(takedown))
                .findAny();
        long number = begun.isPresent() ? begun.get().number() : holdings.log().order(takedown);
        holdings.currentRules();
        return number;
    }
}
