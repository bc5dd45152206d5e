package org.warcline.index.cdx.query;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.store.OfflineFileException;
import org.warcline.archive.takedown.Viewer;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.DocumentReply;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.warc.record.Digest;
import org.warcline.warc.url.UrlKey;

/** Answers Zeno's two lookups, by which it skips the payloads that the collection has. */
@Controller("/dedupe/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class CrawlerDedupeController {
    /** Each one that is tried costs a few reads, and a miss only makes the crawler keep its payload. */
    private static final int MOST_TRIED = 8;

    private static final int MOST_LOOKED_AT = 1000;

    /** @param date 14 digits */
    record Original(@Nullable String id, String uri, long date) {}

    private final CollectionLookup collections;
    private final ShardProvider shards;

    CrawlerDedupeController(CollectionLookup collections, ShardProvider shards) {
        this.collections = collections;
        this.shards = shards;
    }

    /**
     * Gives a record that a crawler's revisit may refer to, or 404.
     *
     * @param sha1 of the payload, in Base32
     */
    @Get("/api/records/{sha1}")
    @Secured(Rights.READ)
    @OpenIfPublic
    Original byDigest(@PathVariable String collection, @PathVariable String sha1) throws IOException {
        Digest digest = ParameterParser.valid(
                "sha1", Digest.parse("sha1:" + sha1.replaceFirst("(?i)^sha1:", "")), "a SHA-1 in Base32");
        CdxIndex index = indexOf(collection);
        StoredRecord found = firstOffered(index, index.withDigest(digest.base32()))
                .orElseThrow(() -> new HttpStatusException(
                        HttpStatus.NOT_FOUND, "The collection offers no original with that digest."));
        return new Original(
                found.id(),
                requireNonNull(found.url()),
                Long.parseLong(requireNonNull(found.capture()).timestamp()));
    }

    /** Gives the index line of the latest capture of a URL that a crawler's revisit may refer to, or no line. */
    @Get(value = "/web/timemap/cdx", produces = MediaType.ALL)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<String> byUrl(@PathVariable String collection, @QueryValue String url) throws IOException {
        CdxIndex index = indexOf(collection);
        return DocumentReply.of(
                DocumentReply.TEXT,
                firstOffered(index, index.scan(KeyRange.exact(UrlKey.of(url)), true))
                        .map(found -> CdxLine.of(index, found).text() + "\n")
                        .orElse(""));
    }

    /** What is hidden from the public counts as blocked, whoever asks. A crawl may come before its collection does. */
    private CdxIndex indexOf(String collection) throws IOException {
        return new CdxIndex(
                collections
                        .named(collection)
                        .seenBy(Viewer.anybodyAt(collections.clock().instant())),
                shards);
    }

    /** The crawler discards its payload, so the record must be one that deduplication would take, in a file that is final. */
    private static Optional<StoredRecord> firstOffered(CdxIndex index, Iterator<StoredRecord> candidates)
            throws IOException {
        Holdings holdings = index.holdings();
        for (StoredRecord record : Streams.stream(candidates)
                .limit(MOST_LOOKED_AT)
                .filter(one -> one.type().equals("response") && one.fragment() == null)
                .limit(MOST_TRIED)
                .toList()) {
            if (holdings.receipts().released(record.submission()).isPresent()) {
                Located stored = Located.find(holdings, record.submission(), record.ordinal());
                if (stored.row().mayHold() && isIntact(holdings, stored)) {
                    return Optional.of(record);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isIntact(Holdings holdings, Located stored) throws IOException {
        try {
            return stored.hasItsBytes(holdings.store());
        } catch (IOException e) {
            if (Failures.isDamage(e) || OfflineFileException.caused(e)) {
                return false;
            }
            throw e;
        }
    }
}
