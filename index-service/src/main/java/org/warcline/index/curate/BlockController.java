package org.warcline.index.curate;

import com.google.common.collect.Streams;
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
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.takedown.BlockInForce;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.http.Replies;
import org.warcline.platform.http.TakedownRequest;

/** Blocks are entries of the log. Each replica reads that again within a second, so none needs telling. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class BlockController {
    private final Archive archive;
    private final ShardProvider shards;

    BlockController(Archive archive, ShardProvider shards) {
        this.archive = archive;
        this.shards = shards;
    }

    /** Those in force. */
    @Get("/block")
    HttpResponse<byte[]> list(@PathVariable String collection) throws IOException {
        return Replies.json(
                Replies.existing(archive, collection).currentRules().takedowns().blocks());
    }

    @Post(value = "/block", consumes = MediaType.ALL)
    HttpResponse<byte[]> block(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Holdings holdings = Replies.writable(Replies.existing(archive, collection));
        Takedown block = TakedownRequest.of(request).toTakedown(Takedown.BLOCK);
        List<Order> inForce = order(holdings, block);
        Long matches = count(holdings, block.scope());
        return Replies.json(inForce.stream()
                .map(order -> BlockInForce.of(order, order.takedown().scope().equals(block.scope()) ? matches : null))
                .toList());
    }

    private synchronized List<Order> order(Holdings holdings, Takedown block) throws IOException {
        if (alike(holdings, block).isEmpty()) {
            holdings.log().order(block);
        }
        return holdings.currentRules().takedowns().blocks();
    }

    /** Null if the index cannot say. The block holds all the same. */
    private @Nullable Long count(Holdings holdings, Scope scope) {
        try {
            return Streams.stream(new CdxIndex(holdings, shards).withBlocked().in(List.of(scope)))
                    .count();
        } catch (IndexUnavailableException | IOException | UncheckedIOException unknown) {
            return null;
        }
    }

    @Post(value = "/unblock", consumes = MediaType.ALL)
    synchronized HttpResponse<byte[]> unblock(HttpRequest<?> request, @PathVariable String collection)
            throws IOException {
        Holdings holdings = Replies.writable(Replies.existing(archive, collection));
        Takedown asked = TakedownRequest.of(request).toTakedown(Takedown.UNBLOCK);
        List<Takedown> blocks = alike(holdings, asked);
        if (blocks.isEmpty()) {
            return Replies.problem(
                    HttpStatus.NOT_FOUND,
                    "No block has that pattern and period. Give them as block --list shows them.");
        }
        // Each is lifted in its own spelling, which every release reads as it reads the block.
        for (Takedown block : blocks) {
            holdings.log()
                    .order(new Takedown(
                            Takedown.UNBLOCK,
                            block.url(),
                            block.from(),
                            block.to(),
                            asked.reason(),
                            asked.by(),
                            null,
                            null));
        }
        return list(collection);
    }

    /** The blocks in force that cover the same captures. */
    private static List<Takedown> alike(Holdings holdings, Takedown takedown) throws IOException {
        return holdings.currentRules().takedowns().blocks().stream()
                .map(Order::takedown)
                .filter(block -> block.scope().equals(takedown.scope()))
                .toList();
    }
}
