package org.warcline.index.cdx.shard;

import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.util.List;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.rights.Rights;

/** Lets the replicas of index-service read the shards that another has open. */
@Controller("/internal/shards")
@ExecuteOn(TaskExecutors.BLOCKING)
final class ShardController {

    private static final int LARGEST_PAGE = 2000;

    private final IndexReplica replica;

    ShardController(IndexReplica replica) {
        this.replica = replica;
    }

    /** Reads a range of keys from a shard. It is only for the other replicas. */
    @Post(value = "/{partition}", consumes = MediaType.ALL)
    @Secured(Rights.ADMINISTER)
    List<RemoteShard.Pair> range(
            @PathVariable int partition,
            @Body @JsonAdvice("Send a JSON object with from, to, reverse and limit.") RemoteShard.RangeRequest range) {
        ParameterParser.requireWithin("limit", (long) range.limit(), 0, LARGEST_PAGE);
        return replica
                .local(partition)
                .range(RemoteShard.decode(range.from()), RemoteShard.decode(range.to()), range.reverse(), range.limit())
                .stream()
                .map(RemoteShard.Pair::of)
                .toList();
    }
}
