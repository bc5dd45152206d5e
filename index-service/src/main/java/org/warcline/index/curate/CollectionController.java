package org.warcline.index.curate;

import io.micronaut.http.HttpRequest;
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
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.DiskUsageEstimator;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionListing;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.RuleChangeWait;
import org.warcline.platform.http.UpgradeCheck;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.OpenIfPublic;

/** Lists the collections, and changes their settings. */
@Controller("/api/collections")
@ExecuteOn(TaskExecutors.BLOCKING)
final class CollectionController {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final CollectionLookup collections;
    private final RuleChangeWait replicas;

    private final UpgradeCheck upgrade;
    private final Catalog catalog;
    private final DiskUsageEstimator usages;

    CollectionController(
            CollectionLookup collections,
            RuleChangeWait replicas,
            UpgradeCheck upgrade,
            Catalog catalog,
            DiskUsageEstimator usages) {
        this.catalog = catalog;
        this.usages = usages;
        this.upgrade = upgrade;
        this.replicas = replicas;
        this.collections = collections;
    }

    /** Lists the collections that the caller may see. */
    @Get
    @Secured(Rights.DESCRIBE)
    @OpenIfPublic
    List<CollectionInfo> all(HttpRequest<?> request) throws IOException {
        List<CollectionInfo> all = new ArrayList<>();
        for (Holdings holdings : collections.all(Rights.DESCRIBE)) {
            all.add(info(holdings, request));
        }
        return all;
    }

    /** Gives the settings of a collection, and what it takes on disk. */
    @Get(uris = {"/{collection}", "/{collection}/collections"})
    @Secured(Rights.DESCRIBE)
    @OpenIfPublic
    CollectionInfo one(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        return info(collections.existing(collection), request);
    }

    /** Changes the settings of a collection. It need not exist yet, so that they can hold for its first submission. */
    @Post(
            uris = {"/{collection}", "/{collection}/collections"},
            consumes = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    @Audited
    CollectionInfo change(
            HttpRequest<?> request,
            @PathVariable String collection,
            @Body
                    @JsonAdvice(
                            "Send a JSON object with any of the texts title and licence, and the flags keepOriginals, exact, derive and public.")
                    CollectionSettings.Change change)
            throws IOException {
        Holdings holdings = collections.writable(collections.named(collection));
        if (Boolean.FALSE.equals(change.exact())) {
            upgrade.require("Turning exact restore off");
        }
        holdings.createAgain(holdings.currentRules());
        holdings.log().change(change);
        replicas.untilInForce(holdings);
        return info(holdings, request);
    }

    private CollectionInfo info(Holdings holdings, HttpRequest<?> request) throws IOException {
        CollectionInfo info = CollectionListing.of(holdings, Caller.of(request));
        if (!Caller.of(request).may(Rights.READ_RECEIPTS, holdings) || info.closed() != null) {
            return info;
        }
        Catalog.Attempt attempt = catalog.attempt(holdings, PATIENCE);
        return attempt.unfinished() == null ? info.with(usages.of(holdings, attempt.catalog())) : info;
    }
}
