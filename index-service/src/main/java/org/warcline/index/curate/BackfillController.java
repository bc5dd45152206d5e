package org.warcline.index.curate;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.util.stream.Stream;
import org.warcline.archive.Archive;
import org.warcline.archive.status.Concerns;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.http.Replies;

/** What a backfill asks before it begins, and what it has left for a person. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class BackfillController {
    private final Archive archive;
    private final ShardProvider shards;

    BackfillController(Archive archive, ShardProvider shards) {
        this.archive = archive;
        this.shards = shards;
    }

    /** Of a list of SHA-256, those whose payloads the collection has. */
    @Post(value = "/held", consumes = MediaType.ALL)
    HttpResponse<byte[]> held(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        CdxIndex index = new CdxIndex(Replies.named(archive, collection), shards);
        return Replies.json(Stream.of(
                        Replies.read(request, String[].class, "Send a JSON list of SHA-256 digests in hex."))
                .filter(sha256 -> sha256 != null
                        && index.withPayload(sha256, position -> true).hasNext())
                .toList());
    }

    /** The collection need not exist: all that was sent to it may have been refused. */
    @Get("/failed")
    HttpResponse<byte[]> failed(@PathVariable String collection) throws IOException {
        return Replies.json(new Concerns(Replies.named(archive, collection)).all());
    }

    @Post(value = "/failed/dismiss", consumes = MediaType.ALL)
    HttpResponse<byte[]> dismiss(@PathVariable String collection) throws IOException {
        new Concerns(Replies.named(archive, collection)).dismiss();
        return failed(collection);
    }
}
