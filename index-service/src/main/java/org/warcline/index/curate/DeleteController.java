package org.warcline.index.curate;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import org.warcline.api.collection.DeleteRequest;
import org.warcline.api.collection.DeleteResult;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.RuleChangeWait;
import org.warcline.platform.http.UpgradeCheck;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/**
 * Deletes an empty collection. Its log stays: it holds the takedowns that still bind the name, and mirrors learn of the
 * deletion from it.
 */
@Controller("/api/collections/{collection}/delete")
@ExecuteOn(TaskExecutors.BLOCKING)
final class DeleteController {
    private final CollectionLookup collections;
    private final RuleChangeWait replicas;
    private final UpgradeCheck upgrade;

    DeleteController(CollectionLookup collections, RuleChangeWait replicas, UpgradeCheck upgrade) {
        this.collections = collections;
        this.replicas = replicas;
        this.upgrade = upgrade;
    }

    /** Deletes a collection that has no submissions left, with its settings and annotations. */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    @Audited
    DeleteResult delete(
            @PathVariable String collection,
            @Body @JsonAdvice("Send a JSON object with the flag confirmed, and perhaps the text by.")
                    DeleteRequest request)
            throws IOException {
        Holdings holdings = collections.withoutErasure(collections.writable(collections.existing(collection)));
        requireEmpty(holdings);
        if (request.confirmed()) {
            upgrade.require("Deleting a collection");
            new Annotations(holdings).remove(any -> true, holdings.log().last());
            holdings.log().change(CollectionSettings.DEFAULT.asChange());
            holdings.log()
                    .order(Takedown.ofCollection(
                                    collection,
                                    Takedown.DELETE,
                                    "It is empty.",
                                    requireNonNullElse(request.by(), "unknown"))
                            .givenBy(Caller.current().authenticatedName()));
            // An upload stores its file and then reads the log, so one of the two sees the other.
            if (!isEmpty(holdings)) {
                holdings.createAgain(holdings.currentRules());
                throw new HttpStatusException(
                        HttpStatus.CONFLICT,
                        "A file has just arrived, so the collection stays. It has the default settings again.");
            }
            new Concerns(holdings).dismiss();
            replicas.untilInForce(holdings);
        }
        Takedowns kept = holdings.currentRules().takedowns();
        return new DeleteResult(
                collection,
                request.confirmed(),
                kept.blocks().size(),
                kept.past().size());
    }

    private static void requireEmpty(Holdings holdings) throws IOException {
        if (!isEmpty(holdings)) {
            throw new HttpStatusException(
                    HttpStatus.CONFLICT,
                    "The collection \"%s\" still has submissions. Take them out with withdraw first."
                            .formatted(holdings.name()));
        }
    }

    private static boolean isEmpty(Holdings holdings) throws IOException {
        return Custody.list(holdings.store()).isEmpty()
                && holdings.receipts().idsAfter("", 1).isEmpty();
    }
}
