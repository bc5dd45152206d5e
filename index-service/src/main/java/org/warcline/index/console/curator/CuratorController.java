package org.warcline.index.console.curator;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Produces;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import jakarta.validation.constraints.Min;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.takedown.Order;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.console.operator.Attachment;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.AccessPolicy;

/** Serves the page of a collection's blocks, and the one on which it is described and set up. */
@Controller("/console/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class CuratorController {
    private static final int BLOCKS_A_PAGE = 50;

    private final CollectionLookup collections;
    private final Catalog catalog;
    private final AccessPolicy policy;
    private final ShardProvider shards;

    CuratorController(CollectionLookup collections, Catalog catalog, AccessPolicy policy, ShardProvider shards) {
        this.shards = shards;
        this.collections = collections;
        this.catalog = catalog;
        this.policy = policy;
    }

    /**
     * The page that lists the blocks in force, the latest first.
     *
     * @param url what its form proposes to block
     * @param at the timestamp to which its form proposes to limit that
     */
    @Get("/blocks")
    @Secured(Rights.READ_STATUS)
    HttpResponse<String> blocks(
            @PathVariable String collection,
            @QueryValue @Nullable String url,
            @QueryValue @Nullable String at,
            @QueryValue(defaultValue = "1") @Min(1) int page) {
        return PageRenderer.render("blocks", () -> {
            List<Order> all = collections
                    .existing(collection)
                    .asStored()
                    .currentRules()
                    .takedowns()
                    .blocksAt(collections.clock().instant());
            return Map.of(
                    "collection", collection,
                    "blocks",
                            Lists.reverse(all).stream()
                                    .skip((page - 1L) * BLOCKS_A_PAGE)
                                    .limit(BLOCKS_A_PAGE)
                                    .toList(),
                    "page", page,
                    "pages", IntMath.divide(all.size(), BLOCKS_A_PAGE, RoundingMode.CEILING),
                    "points", String.join(", ", policy.pointNames()),
                    "url", Strings.nullToEmpty(url),
                    "at", Strings.nullToEmpty(at));
        });
    }

    /** The page on which a collection is described, and on which an admin changes its settings. */
    @Get("/edit")
    @Secured(Rights.CURATE)
    HttpResponse<String> edit(@PathVariable String collection) {
        return PageRenderer.render("edit", () -> {
            Holdings holdings = collections.existing(collection);
            return Map.of(
                    "collection",
                    collection,
                    "settings",
                    holdings.currentRules().settings(),
                    "annotations",
                    catalog.of(holdings).annotations(null, null),
                    "attachments",
                    Attachment.of(new CdxIndex(holdings, shards), Accepted.COLLECTION));
        });
    }
}
