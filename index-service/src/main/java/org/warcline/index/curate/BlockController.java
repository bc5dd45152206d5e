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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.api.takedown.BlockInForce;
import org.warcline.api.takedown.BlockListRequest;
import org.warcline.api.takedown.BlockListResult;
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
        order(holdings, List.of(block));
        replicas.untilInForce(holdings);
        Long matches = count(holdings, block.scope());
        return holdings.rules().takedowns().blocks().stream()
                .map(order -> BlockInForce.of(order, order.takedown().scope().equals(block.scope()) ? matches : null))
                .toList();
    }

    /** Adds a block for each of many patterns. If it is cut off, sending it again adds those that are missing. */
    @Post(value = "/block/list", consumes = MediaType.ALL)
    @Secured(Roles.WRITER)
    BlockListResult blockList(
            @PathVariable String collection, @Body @JsonAdvice(BlockListRequest.ADVICE) BlockListRequest command)
            throws IOException {
        Holdings holdings = collections.writable(collections.existing(collection));
        List<Takedown> blocks = command.toTakedowns();
        int added = order(holdings, blocks);
        replicas.untilInForce(holdings);
        return new BlockListResult(
                added,
                blocks.size() - added,
                unmatched(holdings, blocks),
                holdings.rules().takedowns().blocks().size());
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

    /** Logs those that are not in force, and returns their number. */
    private synchronized int order(Holdings holdings, List<Takedown> blocks) throws IOException {
        Set<Scope> inForce = new HashSet<>();
        holdings.currentRules()
                .takedowns()
                .blocks()
                .forEach(block -> inForce.add(block.takedown().scope()));
        int added = 0;
        for (Takedown block : blocks) {
            if (inForce.add(block.scope())) {
                holdings.log().order(block);
                added++;
            }
        }
        return added;
    }

    /** Null if the index cannot say. */
    private @Nullable List<String> unmatched(Holdings holdings, List<Takedown> blocks) {
        try {
            CdxIndex index = new CdxIndex(holdings, shards).withBlocked();
            return blocks.stream()
                    .filter(block -> !index.in(block.scope()).hasNext())
                    .map(Takedown::url)
                    .toList();
        } catch (IndexUnavailableException | IOException | UncheckedIOException unknown) {
            return null;
        }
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
