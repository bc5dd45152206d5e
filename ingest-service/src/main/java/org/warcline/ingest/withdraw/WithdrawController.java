package org.warcline.ingest.withdraw;

import static java.util.Objects.requireNonNull;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.warcline.api.collection.JobStatus;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.api.takedown.PendingErasure;
import org.warcline.api.takedown.WithdrawRequest;
import org.warcline.api.takedown.WithdrawResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.http.RuleChangeWait;
import org.warcline.platform.http.UpgradeCheck;
import org.warcline.platform.jobs.JobRunner;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/** Previews a withdrawal, and logs the order for one. */
@Controller("/api/collections/{collection}/withdraw")
@ExecuteOn(TaskExecutors.BLOCKING)
final class WithdrawController {
    private final CollectionLookup collections;
    private final SubmissionService submissions;
    private final JobRunner jobs;
    private final RuleChangeWait replicas;
    private final UpgradeCheck upgrade;

    WithdrawController(
            CollectionLookup collections,
            SubmissionService submissions,
            JobRunner jobs,
            RuleChangeWait replicas,
            UpgradeCheck upgrade) {
        this.collections = collections;
        this.submissions = submissions;
        this.jobs = jobs;
        this.replicas = replicas;
        this.upgrade = upgrade;
    }

    /** Starts a job that tells what a withdrawal would do. If the request is confirmed, it also moves the submission and orders its withdrawal. */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    @Audited
    HttpResponse<JobStatus> withdraw(
            HttpRequest<?> request,
            @PathVariable String collection,
            @Body @JsonAdvice(WithdrawRequest.ADVICE) WithdrawRequest command)
            throws IOException {
        Holdings holdings =
                collections.writable(collections.existing(collection)).asStored();
        String reason = ParameterParser.required("reason", command.reason().strip());
        String by = ParameterParser.required("by", command.by().strip());
        Caller caller = Caller.of(request);
        if (command.to() != null) {
            caller.require(Rights.SUBMIT, command.to());
        }
        Holdings target = command.to() == null
                ? null
                : collections.writable(collections.named(command.to()).asStored());
        if (collection.equals(command.to())) {
            throw new InvalidParameterException("to", "must name another collection");
        }
        String wanted = Accepted.typedId(command.submission().strip())
                .orElseThrow(() ->
                        new InvalidParameterException("submission", "must be an ID, or at least its first 12 digits"));
        Rules rules = holdings.currentRules();
        Optional<Order> begun = rules.takedowns().unfinished(Takedown.WITHDRAW).stream()
                .filter(order ->
                        requireNonNull(order.takedown().submission()).id().startsWith(wanted))
                .findAny();
        if (begun.isPresent()) {
            // The cause may have been mended since. If it has not, the next try reports it again.
            new Concerns(holdings).settle(Concern.ERASURE, Concern.subjectOf(begun.get()));
            return jobs.start(request, () -> Withdrawal.resultOf(begun.get()));
        }
        Withdrawal withdrawal = new Withdrawal(
                holdings,
                rules.last(),
                find(holdings, wanted),
                target,
                submissions,
                collections.clock().instant());
        if (!command.confirmed()) {
            return jobs.start(request, withdrawal::preview);
        }
        upgrade.require("A withdrawal");
        return jobs.start(request, () -> {
            WithdrawResult result = withdrawal.order(reason, by, caller.authenticatedName());
            replicas.untilInForce(holdings);
            return result;
        });
    }

    private static Receipt find(Holdings holdings, String idStart) throws IOException {
        List<String> ids = holdings.store().list(ArchiveLayout.RECEIPTS, idStart);
        if (ids.size() > 1) {
            throw new InvalidParameterException("submission", "is the start of several IDs");
        }
        Receipt receipt = ReceiptLookup.require(holdings, ids.isEmpty() ? "" : ids.get(0));
        if (receipt.released() == null) {
            throw new HttpStatusException(
                    HttpStatus.CONFLICT,
                    receipt.accepted().name() + " is still being archived. Withdraw it when that is done.");
        }
        return receipt;
    }

    /** Lists the withdrawals that are not finished. */
    @Get
    @Secured(Rights.READ_STATUS)
    List<PendingErasure> pending(@PathVariable String collection) throws IOException {
        Holdings holdings = collections.existing(collection);
        List<PendingErasure> pending = new ArrayList<>();
        for (Order order : holdings.currentRules().takedowns().unfinished(Takedown.WITHDRAW)) {
            Optional<Concern> stuck = new Concerns(holdings).find(Concern.ERASURE, Concern.subjectOf(order));
            pending.add(new PendingErasure(
                    order.number(),
                    order.at(),
                    order.takedown(),
                    stuck.map(Concern::cause).orElse(null)));
        }
        return pending;
    }

    /** Tells how far the job of a withdrawal has come, and gives its result when it is done. */
    @Get("/{job}")
    @Secured(Rights.READ_STATUS)
    JobStatus job(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.status(job);
    }
}
