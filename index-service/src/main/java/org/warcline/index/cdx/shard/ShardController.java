package org.warcline.index.cdx.shard;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import org.warcline.archive.json.Json;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Replies;

/** What replicas ask of each other. It is a POST, so that it takes the write token. */
@Controller("/internal/shards")
@ExecuteOn(TaskExecutors.BLOCKING)
final class ShardController {
    private static final int LARGEST_PAGE = 2000;
    private final IndexReplica replica;

    ShardController(IndexReplica replica) {
        this.replica = replica;
    }

    @Post(value = "/{partition}", consumes = MediaType.ALL)
    HttpResponse<byte[]> range(HttpRequest<?> request, @PathVariable int partition) throws IOException {
        RemoteShard.RangeRequest question =
                Json.MAPPER.readValue(Replies.body(request, 1 << 20), RemoteShard.RangeRequest.class);
        if (question.limit() > LARGEST_PAGE) {
            throw Parameters.wrong("limit", "must be at most " + LARGEST_PAGE);
        }
        return Replies.json(replica
                .local(partition)
                .range(
                        RemoteShard.decode(question.from()),
                        RemoteShard.decode(question.to()),
                        question.reverse(),
                        question.limit())
                .stream()
                .map(RemoteShard.Pair::of)
                .toList());
    }
}
