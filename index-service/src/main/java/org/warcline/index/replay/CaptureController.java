package org.warcline.index.replay;

import com.google.common.base.Ascii;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.RecordReader;
import org.warcline.events.event.DerivedRecord;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.HiddenOriginalFilter;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.lookup.CapturesByPayload;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Replies;
import org.warcline.platform.streaming.ReplyLimits;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Pieces;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.TypedUrl;

/** The body of one capture, and what has been derived from it. */
@Controller("/api/collections/{collection}")
@ExecuteOn(TaskExecutors.BLOCKING)
final class CaptureController {
    private final Archive archive;
    private final ShardProvider shards;

    CaptureController(Archive archive, ShardProvider shards) {
        this.archive = archive;
        this.shards = shards;
    }

    @Get(value = "/get", produces = MediaType.ALL)
    HttpResponse<?> get(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Parameters parameters = Parameters.of(request);
        String url = TypedUrl.complete(parameters.required("url"));
        Instant time = parameters
                .value("at", WarcDate::moment, "a time such as 20240305101500 or 2024-03-05")
                .orElse(WarcDate.END_OF_TIME);
        boolean raw = parameters.flag("raw");
        CdxIndex index = new CdxIndex(Replies.existing(archive, collection), shards);
        CaptureBody body = CaptureBody.open(
                index,
                new MementoFinder(index)
                        .nearest(url, time)
                        .orElseThrow(() -> new MementoFinder(index).notFound(url))
                        .record());
        return SandboxedReply.reply(request, 200, MediaType.APPLICATION_OCTET_STREAM, content(body, raw), -1);
    }

    /** Closing it closes the body. */
    private static InputStream content(CaptureBody body, boolean raw) throws IOException {
        try {
            String coding = raw ? "" : Ascii.toLowerCase(String.valueOf(body.contentEncoding()));
            if (!coding.contains("br") && !coding.contains("zstd")) {
                return Pieces.of(raw ? body.raw() : body.decoded(), body);
            }
        } catch (IOException | RuntimeException e) {
            body.close();
            throw e;
        }
        // These two decoders keep megabytes of what they have given.
        return ReplyPipe.from(ReplyLimits.Kind.DECODING, out -> {
            try (body;
                    InputStream decoded = body.decoded()) {
                decoded.transferTo(out);
            }
        });
    }

    @Get(value = "/derived/{submission}/{ordinal}/{id}", produces = MediaType.ALL)
    HttpResponse<?> derived(
            HttpRequest<?> request,
            @PathVariable String collection,
            @PathVariable String submission,
            @PathVariable long ordinal,
            @PathVariable String id)
            throws IOException {
        Holdings holdings = Replies.existing(archive, collection);
        CdxIndex index = new CdxIndex(holdings, shards);
        List<DerivedRecord> derived = index.derived(submission, ordinal);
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
            return SandboxedReply.reply(request, holdings, record);
        }
        try (RecordReader reader = new RecordReader(holdings.scratch())) {
            Bytes block = HiddenOriginalFilter.withoutLinks(new DerivedRecordReader(holdings).block(record, reader));
            return SandboxedReply.reply(request, 200, record.contentType(), block.stream(), block.size());
        }
    }

    /** What came of a blocked record is shown only while another capture has its payload. */
    private static boolean isShown(CdxIndex index, String submission, long ordinal) throws IOException {
        if (index.takedowns().hideNothing()) {
            return true;
        }
        Facts source = Located.find(index.holdings(), submission, ordinal).row().facts();
        return source.content() != null
                && (!index.hides(submission, source)
                        || new CapturesByPayload(index)
                                .captures(source.content().sha256(), position -> true)
                                .hasNext());
    }
}
