package org.warcline.index.catalog;

import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.platform.audit.Audited;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;

/** Lists and dismisses the problems that an operator should look at, such as refused files and failed checks. */
@Controller("/api/collections/{collection}/failed")
@ExecuteOn(TaskExecutors.BLOCKING)
final class ConcernController {

    private final CollectionLookup collections;
    private final Catalog catalog;
    private final Clock clock;

    ConcernController(CollectionLookup collections, Catalog catalog, Clock clock) {
        this.catalog = catalog;
        this.clock = clock;
        this.collections = collections;
    }

    /** Lists what needs a person. The collection need not exist, since all that was sent to it may have been refused. */
    @Get
    @Secured(Rights.READ_STATUS)
    List<Concern> list(@PathVariable String collection) throws IOException {
        Holdings holdings = collections.named(collection);
        return Stream.concat(
                        new Concerns(holdings).apartFromReceipts().stream(),
                        catalog.of(holdings).concerns(clock.instant()).stream())
                .sorted(Comparator.comparing(Concern::at))
                .toList();
    }

    /** Forgets the refusals and the failed checks, and lists what is left. */
    @Post(value = "/dismiss", consumes = MediaType.ALL)
    @Secured(Rights.CURATE)
    @Audited
    List<Concern> dismiss(@PathVariable String collection) throws IOException {
        new Concerns(collections.named(collection)).dismiss();
        return list(collection);
    }
}
