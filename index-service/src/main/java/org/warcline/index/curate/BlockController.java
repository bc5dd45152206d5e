package org.warcline.index.curate;

import static java.util.Objects.requireNonNullElse;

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
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.takedown.BlockInForce;
import org.warcline.api.takedown.BlockListRequest;
import org.warcline.api.takedown.BlockListResult;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.archive.Holdings;
import org.warcline.archive.live.LiveTables;
import org.warcline.archive.takedown.BlockTerms;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.archive.takedown.Viewer;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.RuleChangeWait;
import org.warcline.platform.http.UpgradeCheck;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.AccessPolicy;
import org.warcline.platform.security.Caller;

/** Adds and lifts blocks. They are entries of the log, and are in force on every replica when the reply is sent. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class BlockController {
    /** Two blocks with the same are one. */
    private record Effect(Scope scope, @Nullable BlockTerms terms) {
        static Effect of(Takedown block) {
            return new Effect(block.scope(), block.terms());
        }
    }

    private final CollectionLookup collections;
    private final ShardProvider shards;
    private final RuleChangeWait replicas;
    private final AccessPolicy policy;
    private final UpgradeCheck upgrade;

    BlockController(
            CollectionLookup collections,
            ShardProvider shards,
            RuleChangeWait replicas,
            AccessPolicy policy,
            UpgradeCheck upgrade) {
        this.replicas = replicas;
        this.policy = policy;
        this.upgrade = upgrade;
        this.collections = collections;
        this.shards = shards;
    }

    /** Lists the blocks in force. */
    @Get("/block")
    @Secured(Rights.READ_STATUS)
    List<Order> list(@PathVariable String collection) throws IOException {
        return inForce(collections.existing(collection));
    }

    /** For whomever they hold. */
    private List<Order> inForce(Holdings holdings) throws IOException {
        return holdings.asStored()
                .currentRules()
                .takedowns()
                .blocksAt(collections.clock().instant());
    }

    /** Hides captures from readers, and lists the blocks in force. */
    @Post(value = "/block", consumes = MediaType.ALL)
    @Secured(Rights.CURATE)
    @Audited
    List<BlockInForce> block(
            @PathVariable String collection, @Body @JsonAdvice(TakedownRequest.ADVICE) TakedownRequest command)
            throws IOException {
        Holdings holdings = collections.writable(collections.existing(collection));
        Takedown block = command.toTakedown(Takedown.BLOCK);
        order(holdings, List.of(block));
        replicas.untilInForce(holdings);
        Long matches = count(
                holdings,
                block.hiddenFrom(Viewer.anybodyAt(collections.clock().instant())).stream()
                        .toList());
        return inForce(holdings).stream()
                .map(order ->
                        BlockInForce.of(order, Effect.of(order.takedown()).equals(Effect.of(block)) ? matches : null))
                .toList();
    }

    /** Adds a block for each of many patterns. If it is cut off, sending it again adds those that are missing. */
    @Post(value = "/block/list", consumes = MediaType.ALL)
    @Secured(Rights.CURATE)
    @Audited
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
                inForce(holdings).size());
    }

    /** Lifts the block with this ID, or the plain block with this pattern and period, and lists the blocks in force. */
    @Post(value = "/unblock", consumes = MediaType.ALL)
    @Secured(Rights.CURATE)
    @Audited
    synchronized List<Order> unblock(
            @PathVariable String collection, @Body @JsonAdvice(TakedownRequest.ADVICE) TakedownRequest command)
            throws IOException {
        Holdings holdings = collections.writable(collections.existing(collection));
        Takedown asked = command.toTakedown(Takedown.UNBLOCK);
        List<Order> blocks = inForce(holdings);
        List<Order> lifted = blocks.stream()
                .filter(block -> command.id() != null
                        ? command.id() == block.number()
                        : Effect.of(block.takedown()).equals(Effect.of(asked)))
                .toList();
        if (lifted.isEmpty()) {
            throw new HttpStatusException(
                    HttpStatus.NOT_FOUND,
                    command.id() != null
                            ? "No block in force has that ID. See block --list."
                            : blocks.stream()
                                            .anyMatch(block ->
                                                    block.takedown().scope().equals(asked.scope()))
                                    ? "The block with that pattern and period has an embargo, an expiry, an exception or a notice. Lift it with --id, which block --list shows."
                                    : "No block has that pattern and period. Give them as block --list shows them.");
        }
        for (Order block : lifted) {
            holdings.log()
                    .order(Takedown.lifting(block, asked.reason(), asked.by())
                            .givenBy(Caller.current().authenticatedName()));
        }
        replicas.untilInForce(holdings);
        return list(collection);
    }

    /** Logs those that are not in force, and returns their number. */
    private synchronized int order(Holdings holdings, List<Takedown> blocks) throws IOException {
        BlockTerms terms = blocks.get(0).terms();
        if (terms != null) {
            requireUsable(terms);
        }
        Set<Effect> inForce = new HashSet<>();
        inForce(holdings).forEach(block -> inForce.add(Effect.of(block.takedown())));
        int added = 0;
        for (Takedown block : blocks) {
            if (inForce.add(Effect.of(block))) {
                holdings.log().order(block.givenBy(Caller.current().authenticatedName()));
                added++;
            }
        }
        return added;
    }

    private void requireUsable(BlockTerms terms) throws IOException {
        if (terms.hasExpired(collections.clock().instant())) {
            throw new InvalidParameterException("expires", "must be in the future");
        }
        for (String point : requireNonNullElse(terms.except(), List.<String>of())) {
            if (!policy.pointNames().contains(point)) {
                throw new InvalidParameterException(
                        "except",
                        "names \"%s\", which is no access point. The setting access.points has %s"
                                .formatted(
                                        point,
                                        policy.pointNames().isEmpty()
                                                ? "none"
                                                : String.join(", ", policy.pointNames())));
            }
        }
        upgrade.require("A block with an embargo, an expiry, an exception or a notice");
    }

    /** Null if the index cannot say. */
    private @Nullable List<String> unmatched(Holdings holdings, List<Takedown> blocks) {
        try {
            CdxIndex index = new CdxIndex(holdings, shards).withBlocked();
            List<UrlAndTime> live = new LiveTables(holdings).captures();
            return blocks.stream()
                    .filter(block -> !index.in(block.scope()).hasNext())
                    .filter(block -> live.stream().noneMatch(block.scope()::mayInclude))
                    .map(Takedown::url)
                    .toList();
        } catch (IndexUnavailableException | IOException | UncheckedIOException unknown) {
            return null;
        }
    }

    /** Null if the index cannot say. The block holds all the same. */
    private @Nullable Long count(Holdings holdings, List<Scope> scopes) {
        try {
            return Streams.stream(new CdxIndex(holdings, shards).withBlocked().in(scopes))
                            .count()
                    + new LiveTables(holdings)
                            .captures().stream()
                                    .filter(live -> scopes.stream().anyMatch(scope -> scope.mayInclude(live)))
                                    .count();
        } catch (IndexUnavailableException | IOException | UncheckedIOException unknown) {
            return null;
        }
    }
}
