package org.warcline.index.cdx.lookup;

import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Streams;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.warcline.api.submission.HeldOriginal;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;

/** Tells a dry run of ingest which of its payloads would be duplicates. */
@Controller("/api/collections/{collection}/held")
@ExecuteOn(TaskExecutors.BLOCKING)
final class StoredPayloadController {
    /** A payload has an original for each framing, and some full records can be none. */
    private static final int FULL_RECORDS_A_PAYLOAD = 8;

    private final CollectionLookup collections;
    private final ShardProvider shards;

    StoredPayloadController(CollectionLookup collections, ShardProvider shards) {
        this.collections = collections;
        this.shards = shards;
    }

    /** Takes a list of SHA-256 digests, and gives those whose payloads the collection has. */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.CURATE)
    List<String> stored(
            @PathVariable String collection,
            @Body @JsonAdvice("Send a JSON list of SHA-256 digests in hex.") String[] digests)
            throws IOException {
        CdxIndex index = new CdxIndex(collections.named(collection), shards);
        return Stream.of(digests)
                .filter(sha256 -> sha256 != null && index.withPayload(sha256).hasNext())
                .toList();
    }

    /** Takes the same list, and gives for each payload the records that its duplicates could refer to. */
    @Post(value = "/originals", consumes = MediaType.ALL)
    @Secured(Rights.CURATE)
    List<HeldOriginal> originals(
            @PathVariable String collection,
            @Body @JsonAdvice("Send a JSON list of SHA-256 digests in hex.") String[] digests)
            throws IOException {
        Holdings holdings = collections.named(collection);
        CdxIndex index = new CdxIndex(holdings, shards);
        SetMultimap<String, Long> ordinals =
                MultimapBuilder.linkedHashKeys().treeSetValues().build();
        Stream.of(digests)
                .filter(Objects::nonNull)
                .flatMap(sha256 -> Streams.stream(index.withPayload(sha256))
                        .filter(record -> !record.isOurRevisit())
                        .limit(FULL_RECORDS_A_PAYLOAD))
                .forEach(record -> ordinals.put(record.submission(), record.ordinal()));
        List<HeldOriginal> found = new ArrayList<>();
        for (String submission : ordinals.keySet()) {
            Archived copy = holdings.receipts().latestCopy(submission).orElse(null);
            if (copy == null) {
                continue;
            }
            try (RecordTable table = new RecordTable(holdings, copy.table().path())) {
                for (long ordinal : ordinals.get(submission)) {
                    Row row = table.row(ordinal);
                    if (row != null && row.mayHold()) {
                        found.add(new HeldOriginal(row.dedupeKey(), Original.of(submission, row)));
                    }
                }
            }
        }
        return found;
    }
}
