package org.warcline.index.curate;

import com.google.common.collect.Streams;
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
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.takedown.BlockInForce;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.RuleChangeWait;
import org.warcline.platform.security.Roles;

/** Adds and lifts blocks. They are entries of the log, and are in force on every replica when the reply is sent. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class BlockController {

    private final CollectionLookup collections;
    private final ShardProvider shards;
    private final RuleChangeWait replicas;

    BlockController(CollectionLookup collections, ShardProvider shards, RuleChangeWait replicas) {
        this.replicas = replicas;
        this.collections = collections;
        this.shards = shards;
    }

    /** Lists the blocks in force. */
    @Get("/block")
    @Secured(Roles.READER)
    List<Order> list(@PathVariable String collection) throws IOException {
        return collections.existing(collection).currentRules().takedowns().blocks();
    }

    /** Hides captures from every reader, and lists the blocks in force. */
    @Post(value = "/block", consumes = MediaType.ALL)
    @Secured(Roles.WRITER)
    List<BlockInForce> block(
            @PathVariable String collection, @Body @JsonAdvice(TakedownRequest.ADVICE) TakedownRequest command)
            throws IOException {
        Holdings holdings = collections.writable(collections.existing(collection));
        Takedown block = command.toTakedown(Takedown.BLOCK);
        List<Order> inForce = order(holdings, block);
        replicas.untilInForce(holdings);
        Long matches = count(holdings, block.scope());
        return inForce.stream()
                .map(order -> BlockInForce.of(order, order.takedown().scope().equals(block.scope()) ? matches : null))
                .toList();
    }

    /** Lifts the block with this pattern and period, and lists the blocks in force. */
    @Post(value = "/unblock", consumes = MediaType.ALL)
    @Secured(Roles.WRITER)
    synchronized List<Order> unblock(
            @PathVariable String collection, @Body @JsonAdvice(TakedownRequest.ADVICE) TakedownRequest command)
            throws IOException {
        Holdings holdings = collections.writable(collections.existing(collection));
        Takedown asked = command.toTakedown(Takedown.UNBLOCK);
        List<Takedown> blocks = blocksWithSameScope(holdings, asked);
        if (blocks.isEmpty()) {
            throw new HttpStatusException(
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
        replicas.untilInForce(holdings);
        return list(collection);
    }

    private synchronized List<Order> order(Holdings holdings, Takedown block) throws IOException {
        if (blocksWithSameScope(holdings, block).isEmpty()) {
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

    /** The blocks in force that cover the same captures. */
    private static List<Takedown> blocksWithSameScope(Holdings holdings, Takedown takedown) throws IOException {
        return holdings.currentRules().takedowns().blocks().stream()
                .map(Order::takedown)
                .filter(block -> block.scope().equals(takedown.scope()))
                .toList();
    }
}
