package org.warcline.index.replay;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpRequest;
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
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.RecordReader;
import org.warcline.events.event.DerivedRecord;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.HiddenOriginalFilter;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoRequestResolver;
import org.warcline.index.cdx.lookup.CapturesByPayload;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.LiveCaptures;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.TypedUrl;

/** Gives the body of one capture, and the records that have been derived from it. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class CaptureController {

    private final BlockedViews views;
    private final ShardProvider shards;
    private final LiveCaptures live;

    CaptureController(BlockedViews views, ShardProvider shards, LiveCaptures live) {
        this.views = views;
        this.shards = shards;
        this.live = live;
    }

    /**
     * Gives the body of one capture of a URL.
     *
     * @param at the capture nearest to this time is taken; by default the latest
     * @param raw whether to keep the body's Content-Encoding
     * @param blocked whether a curator asks for blocked captures too. It goes into the audit trail
     */
    @Get(value = "/get", produces = MediaType.ALL)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<StreamedBody> get(
            HttpRequest<?> request,
            @PathVariable String collection,
            @QueryValue String url,
            @QueryValue @Nullable Instant at,
            @QueryValue(defaultValue = "false") boolean raw,
            @QueryValue(defaultValue = "false") boolean blocked)
            throws IOException {
        String wanted = TypedUrl.complete(url);
        CdxIndex index = live.indexOf(views.open(request, collection, blocked));
        MementoRequestResolver resolver = new MementoRequestResolver(index);
        Memento nearest = resolver.requireNearest(wanted, requireNonNullElse(at, WarcDate.END_OF_TIME));
        if (at != null && !nearest.timestamp().equals(WarcDate.timestamp(at))) {
            resolver.refuseBlocked(wanted, WarcDate.timestamp(at));
        }
        return PayloadDownload.reply(request, index, nearest, raw);
    }

    /** Gives a conversion or metadata record that was derived from the record with this number in this submission. */
    @Get(value = "/derived/{submission}/{ordinal}/{id}", produces = MediaType.ALL)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<StreamedBody> derived(
            HttpRequest<?> request,
            @PathVariable String collection,
            @PathVariable String submission,
            @PathVariable long ordinal,
            @PathVariable String id,
            @QueryValue(defaultValue = "false") boolean blocked)
            throws IOException {
        Holdings holdings = views.open(request, collection, blocked);
        CdxIndex index = new CdxIndex(holdings, shards);
        List<DerivedRecord> derived = index.derived().of(submission, ordinal);
        boolean isHidden = !derived.isEmpty() && HiddenOriginalFilter.isHidden(index, submission, ordinal);
        DerivedRecord record = derived.stream()
                .filter(one -> DerivedRecordReader.path(one).endsWith("/" + id))
                .findAny()
                .orElse(null);
        if (record == null || !isShown(index, submission, ordinal)) {
            throw new HttpStatusException(
                    HttpStatus.NOT_FOUND, "The collection has no such conversion or metadata record.");
        }
        if (!isHidden || record.isConversion()) {
            String source = isHidden
                    ? null
                    : Located.find(holdings, submission, ordinal).row().facts().url();
            return SandboxedReply.reply(
                    request, holdings, record, source == null ? DownloadName.UNNAMED : DownloadName.of(source));
        }
        try (RecordReader reader = new RecordReader(holdings.scratch())) {
            Bytes block = HiddenOriginalFilter.withoutLinks(new DerivedRecordReader(holdings).block(record, reader));
            return SandboxedReply.reply(request, 200, record.contentType(), block.stream(), block.size());
        }
    }

    /** What came of a blocked record is shown only while another capture has its payload. */
    private static boolean isShown(CdxIndex index, String submission, long ordinal) throws IOException {
        if (index.visibility().takedowns().hideNothing()) {
            return true;
        }
        Facts source = Located.find(index.holdings(), submission, ordinal).row().facts();
        return source.content() != null
                && (!index.visibility().hides(submission, source)
                        || new CapturesByPayload(index)
                                .captures(requireNonNull(source.payloadSha256()))
                                .hasNext());
    }
}
