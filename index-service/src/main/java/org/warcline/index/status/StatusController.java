package org.warcline.index.status;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Error;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Status;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.index.link.Links;
import org.warcline.index.store.CdxIndex;
import org.warcline.index.store.IndexUnavailableException;
import org.warcline.index.store.Shards;
import org.warcline.service.api.IndexState;
import org.warcline.service.api.Indexed;
import org.warcline.service.http.Replies;

/** What the collections hold, and how far the pipeline has come with it. */
@Controller("/api/collections")
@ExecuteOn(TaskExecutors.BLOCKING)
final class StatusController {
    private final Archive archive;
    private final Bus bus;
    private final Shards shards;

    StatusController(Archive archive, Bus bus, Shards shards) {
        this.archive = archive;
        this.bus = bus;
        this.shards = shards;
    }

    @Get("/{collection}/status")
    HttpResponse<byte[]> status(@PathVariable String collection) throws IOException {
        CdxIndex index = new CdxIndex(Replies.existing(archive, collection), shards);
        Status stored = Status.of(index.holdings());
        Map<String, Findings> links = new TreeMap<>();
        for (Receipt receipt : stored.submissions()) {
            if (receipt.accepted().hasLinks() && receipt.archived() != null && isIndexed(index, receipt)) {
                links.put(receipt.accepted().id(), Links.check(index, receipt.accepted(), receipt.archived()));
            }
        }
        links.values().removeIf(findings -> findings.total() == 0);
        Map<String, Long> lag = new LinkedHashMap<>();
        for (Group group : Group.values()) {
            lag.put(Ascii.toLowerCase(group.name()), bus.lag(group));
        }
        return Replies.json(stored.live(lag, links));
    }

    @Get("/{collection}/index")
    HttpResponse<byte[]> state(@PathVariable String collection) throws IOException {
        Holdings holdings = Replies.named(archive, collection);
        // Custody ends after a file's last event is sent, so it must be looked at before the lag.
        long inCustody = 0;
        for (Custody custody : Custody.list(holdings.store())) {
            inCustody += holdings.store().exists(Receipts.acceptedPath(custody.submission())) ? 1 : 0;
        }
        try {
            List<String> replays = new CdxIndex(holdings, shards).endedReplays();
            return Replies.json(new IndexState(true, inCustody, bus.lag(Group.INDEX), replays));
        } catch (IndexUnavailableException | InvalidStateStoreException notYet) {
            return Replies.json(new IndexState(false, inCustody, 0, List.of()));
        }
    }

    @Get("/{collection}/index/{id}")
    HttpResponse<byte[]> indexed(@PathVariable String collection, @PathVariable String id) throws IOException {
        Holdings holdings = Replies.existing(archive, collection);
        Receipt receipt = Replies.receipt(holdings, id);
        try {
            return Replies.json(new Indexed(isIndexed(new CdxIndex(holdings, shards), receipt)));
        } catch (IndexUnavailableException | InvalidStateStoreException notYet) {
            return Replies.json(new Indexed(false));
        }
    }

    @Get("/{collection}/index/{id}/links")
    HttpResponse<byte[]> links(@PathVariable String collection, @PathVariable String id) throws IOException {
        CdxIndex index = new CdxIndex(Replies.existing(archive, collection), shards);
        Receipt receipt = Replies.receipt(index.holdings(), id);
        if (!isIndexed(index, receipt)) {
            throw new IndexUnavailableException("it has yet to take in this submission");
        }
        return Replies.json(Links.check(index, receipt.accepted(), requireNonNull(receipt.archived())));
    }

    private static boolean isIndexed(CdxIndex index, Receipt receipt) {
        return receipt.archived() != null
                && index.hasSeenEndOf(
                        receipt.accepted().id(), receipt.archived().generation());
    }

    @Error(global = true)
    HttpResponse<byte[]> unavailable(IndexUnavailableException cause) {
        return Replies.problem(HttpStatus.SERVICE_UNAVAILABLE, requireNonNull(cause.getMessage()))
                .header(HttpHeaders.RETRY_AFTER, "1");
    }

    @Error(global = true)
    HttpResponse<byte[]> shardAway(InvalidStateStoreException cause) {
        return unavailable(new IndexUnavailableException("one of its shards is not open at this replica"));
    }
}
