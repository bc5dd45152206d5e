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
import java.util.List;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.security.Roles;

/** Lists and dismisses the problems that an operator should look at, such as refused files and failed checks. */
@Controller("/api/collections/{collection}/failed")
@ExecuteOn(TaskExecutors.BLOCKING)
final class ConcernController {

    private final CollectionLookup collections;

    ConcernController(CollectionLookup collections) {
        this.collections = collections;
    }

    /** Lists what needs a person. The collection need not exist, since all that was sent to it may have been refused. */
    @Get
    @Secured(Roles.READER)
    List<Concern> list(@PathVariable String collection) throws IOException {
        return new Concerns(collections.named(collection)).all();
    }

    /** Forgets the refusals and the failed checks, and lists what is left. */
    @Post(value = "/dismiss", consumes = MediaType.ALL)
    @Secured(Roles.WRITER)
    List<Concern> dismiss(@PathVariable String collection) throws IOException {
        new Concerns(collections.named(collection)).dismiss();
        return list(collection);
    }
}
