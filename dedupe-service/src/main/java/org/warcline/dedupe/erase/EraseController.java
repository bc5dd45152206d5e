package org.warcline.dedupe.erase;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.store.S3Store;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.service.api.ErasurePreview;
import org.warcline.service.api.TakedownAsked;
import org.warcline.service.http.Jobs;
import org.warcline.service.http.Replies;

/** Previews an erasure, and logs the order for one. */
@Controller("/api/collections/{collection}/erase")
@ExecuteOn(TaskExecutors.BLOCKING)
final class EraseController {
    private final Archive archive;
    private final Jobs jobs;

    EraseController(Archive archive, Jobs jobs) {
        this.archive = archive;
        this.jobs = jobs;
    }

    @Post(consumes = MediaType.ALL)
    HttpResponse<byte[]> erase(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.writable(Replies.existing(archive, collection));
        TakedownAsked asked = TakedownAsked.of(request);
        Takedown takedown = asked.as(Takedown.ERASE);
        return jobs.start(request, () -> {
            List<Receipt> receipts = Erasure.archived(holdings);
            Survey survey = new Survey(holdings, takedown.scope(), receipts);
            List<Accepted> losing = receipts.stream()
                    .map(Receipt::accepted)
                    .filter(submission -> survey.doomed.containsKey(submission.id()))
                    .toList();
            return new ErasurePreview(
                    asked.confirmed() ? order(holdings, takedown) : null,
                    survey.captures,
                    survey.doomed.values().stream()
                            .mapToLong(BitSet::cardinality)
                            .sum(),
                    survey.examples,
                    survey.dependents(),
                    losing.stream().map(Accepted::name).toList(),
                    losing.stream()
                            .flatMap(submission -> submission.original().stream())
                            .toList(),
                    unpurged(holdings));
        });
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
                    "Earlier versions of the replaced objects, if the bucket keeps versions. Delete those that the log lists as removed.");
        }
        places.add(
                "Kafka's topics keep the URLs, but no payloads, for 7 days. What came by the topic captures stays there whole for as long.");
        places.add(
                "The URLs stay in the index's RocksDB files and changelog until those are compacted, and the words in Solr's files until it merges them.");
        places.add("The log keeps the pattern. Provenance and receipts keep hashes, and may name the URLs.");
        places.add("Backups, the crawler's own files, exports, and copies other than Warcline mirrors.");
        return places;
    }

    /** Those that are not finished. */
    @Get
    HttpResponse<byte[]> pending(@PathVariable String collection) throws IOException {
        return Replies.json(
                Replies.existing(archive, collection).currentRules().takedowns().erasing());
    }

    @Get("/{job}")
    HttpResponse<byte[]> poll(@PathVariable String collection, @PathVariable String job) throws IOException {
        return jobs.poll(job);
    }
}
