package org.warcline.index.cdx.query;

import io.micronaut.http.HttpHeaders;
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
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Replies;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.warc.bytes.Sink;

/** Answers queries for index lines. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
final class CdxController {
    private final Archive archive;
    private final ShardProvider shards;

    CdxController(Archive archive, ShardProvider shards) {
        this.archive = archive;
        this.shards = shards;
    }

    @Get(value = "/cdx/{collection}", produces = MediaType.ALL, headRoute = false)
    HttpResponse<?> query(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        Parameters parameters = Parameters.of(request);
        if (parameters.text("q") != null) {
            return streamed(collection, "application/xml; charset=utf-8", OpenWaybackQuery.parse(parameters)::writeTo);
        }
        if (parameters.text("urlkey") == null && parameters.text("digest") == null) {
            parameters.required("url");
        }
        return list(request, collection);
    }

    /** The same, and without a URL the whole collection. */
    @Get(value = "/api/collections/{collection}/cdx", produces = MediaType.ALL, headRoute = false)
    HttpResponse<?> list(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        CdxQuery query = CdxQuery.parse(Parameters.of(request));
        return streamed(collection, query.output().mediaType(), query::writeTo);
    }

    /** Some crawlers post a line to OutbackCDX after each fetch. */
    @Post(value = "/cdx/{collection}", consumes = MediaType.ALL)
    HttpResponse<byte[]> add(@PathVariable String collection) {
        return Replies.problem(
                        HttpStatus.METHOD_NOT_ALLOWED,
                        "The index is made from the archive alone. Submit the WARC file instead of its lines.")
                .header(HttpHeaders.ALLOW, "GET");
    }

    private interface Answer {
        void write(CdxIndex index, Sink out) throws IOException;
    }

    private HttpResponse<?> streamed(String collection, String mediaType, Answer answer) throws IOException {
        CdxIndex index = new CdxIndex(Replies.existing(archive, collection), shards);
        return Replies.stream(HttpStatus.OK, mediaType, ReplyPipe.from(out -> answer.write(index, out::write)), -1);
    }
}
