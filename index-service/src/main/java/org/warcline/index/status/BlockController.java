package org.warcline.index.status;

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
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.Takedown;
import org.warcline.service.api.TakedownAsked;
import org.warcline.service.http.Replies;

/** Blocks are entries of the log. Each replica reads that again within a second, so none needs telling. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class BlockController {
    private final Archive archive;

    BlockController(Archive archive) {
        this.archive = archive;
    }

    /** Those in force. */
    @Get("/block")
    HttpResponse<byte[]> list(@PathVariable String collection) throws IOException {
        return Replies.json(
                Replies.existing(archive, collection).currentRules().takedowns().blocks());
    }

    @Post(value = "/block", consumes = MediaType.ALL)
    synchronized HttpResponse<byte[]> block(HttpRequest<?> request, @PathVariable String collection)
            throws IOException {
        Holdings holdings = Replies.writable(Replies.existing(archive, collection));
        Takedown block = TakedownAsked.of(request).as(Takedown.BLOCK);
        if (!isInForce(holdings, block)) {
            holdings.log().order(block);
        }
        return list(collection);
    }

    @Post(value = "/unblock", consumes = MediaType.ALL)
    synchronized HttpResponse<byte[]> unblock(HttpRequest<?> request, @PathVariable String collection)
            throws IOException {
        Holdings holdings = Replies.writable(Replies.existing(archive, collection));
        Takedown unblock = TakedownAsked.of(request).as(Takedown.UNBLOCK);
        if (!isInForce(holdings, unblock)) {
            return Replies.problem(
                    HttpStatus.NOT_FOUND,
                    "No block has that pattern and period. Give them as block --list shows them.");
        }
        holdings.log().order(unblock);
        return list(collection);
    }

    private static boolean isInForce(Holdings holdings, Takedown takedown) throws IOException {
        return holdings.currentRules().takedowns().blocks().stream()
                .anyMatch(block -> block.takedown().scope().equals(takedown.scope()));
    }
}
