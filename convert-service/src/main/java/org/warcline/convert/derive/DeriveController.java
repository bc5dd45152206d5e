package org.warcline.convert.derive;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.warcline.api.collection.DeriveResult;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.convert.policy.PolicyReloader;
import org.warcline.events.Bus;
import org.warcline.events.announce.Announcements;
import org.warcline.platform.config.SettingsException;
import org.warcline.platform.http.Replies;
import org.warcline.platform.jobs.JobRunner;

/** Applies the conversion policy to what lacks it. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class DeriveController {
    private final Archive archive;
    private final Bus bus;
    private final PolicyReloader policyReloader;
    private final JobRunner jobs;

    DeriveController(Archive archive, Bus bus, PolicyReloader policyReloader, JobRunner jobs) {
        this.archive = archive;
        this.bus = bus;
        this.policyReloader = policyReloader;
        this.jobs = jobs;
    }

    /** The job only asks for the work, which the replicas then share and which outlasts a restart. */
    @Post(value = "/derive", consumes = MediaType.ALL)
    HttpResponse<byte[]> derive(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.atRest(Replies.writable(Replies.existing(archive, collection)));
        try {
            String policy = policyReloader.current().version();
            return jobs.start(request, () -> ask(holdings, policy));
        } catch (SettingsException e) {
            return Replies.problem(HttpStatus.CONFLICT, String.valueOf(e.getMessage()));
        }
    }

    private DeriveResult ask(Holdings holdings, String policy) throws IOException {
        List<String> asked = new ArrayList<>();

        ReceiptListing listing = ReceiptListing.of(holdings);
        for (Receipt receipt : listing.receipts()) {
            if (receipt.derived() == null
                    || receipt.awaitsDerivation()
                    || !receipt.derived().policy().equals(policy)) {
                holdings.receipts().rounds(receipt.accepted()).ask();
                new Announcements(bus).released(holdings, receipt.accepted());
                asked.add(receipt.accepted().id());
            }
        }

        if (!listing.problems().isEmpty()) {
            throw new IOException(listing.problems().get(0).cause() + " The other submissions are being derived from.");
        }
        return new DeriveResult(policy, asked);
    }

    @Get("/derive/{job}")
    HttpResponse<byte[]> poll(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.poll(job);
    }
}
