package org.warcline.index.cdx.lookup;

import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.security.Roles;

/** Tells a dry run of ingest which of its payloads would be duplicates. */
@Controller("/api/collections/{collection}/held")
@ExecuteOn(TaskExecutors.BLOCKING)
final class StoredPayloadController {

    private final CollectionLookup collections;
    private final ShardProvider shards;

    StoredPayloadController(CollectionLookup collections, ShardProvider shards) {
        this.collections = collections;
        this.shards = shards;
    }

    /** Takes a list of SHA-256 digests, and gives those whose payloads the collection has. */
    @Post(consumes = MediaType.ALL)
    @Secured(Roles.WRITER)
    List<String> stored(
            @PathVariable String collection,
            @Body @JsonAdvice("Send a JSON list of SHA-256 digests in hex.") String[] digests)
            throws IOException {
        CdxIndex index = new CdxIndex(collections.named(collection), shards);
        return Stream.of(digests)
                .filter(sha256 -> sha256 != null
                        && index.withPayload(sha256, position -> true).hasNext())
                .toList();
    }
}
