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
import io.micronaut.http.annotation.RequestBean;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Clock;
import org.warcline.api.http.ErrorReply;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.LiveCaptures;
import org.warcline.platform.binding.UnknownParameters;
import org.warcline.platform.errors.ErrorHandler;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.platform.streaming.StreamedBody;

/** Answers queries for index lines. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
final class CdxController {

    private final CollectionLookup collections;
    private final LiveCaptures live;
    private final Clock clock;

    CdxController(CollectionLookup collections, LiveCaptures live, Clock clock) {
        this.collections = collections;
        this.live = live;
        this.clock = clock;
    }

    /** Queries the index as OutbackCDX is queried, or with q as OpenWayback's index is. It needs url, urlkey, digest or q. */
    @Get(value = "/cdx/{collection}", produces = MediaType.ALL, headRoute = false)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<StreamedBody> query(
            HttpRequest<?> request,
            @PathVariable String collection,
            @RequestBean CdxParameters parameters,
            @RequestBean OpenWaybackParameters openWayback)
            throws IOException {
        if (openWayback.q() != null) {
            UnknownParameters.refuse(request, OpenWaybackParameters.class);
            OpenWaybackQuery query = OpenWaybackQuery.parse(openWayback);
            return streamed(
                    collection,
                    "application/xml; charset=utf-8",
                    (index, out) -> query.writeTo(index, out, clock.instant()));
        }
        if (parameters.urlkey() == null && parameters.digest() == null) {
            ParameterParser.required("url", parameters.url());
        }
        return list(request, collection, parameters);
    }

    /** Queries the index as OutbackCDX is queried. Without a URL, it lists the whole collection. */
    @Get(value = "/api/collections/{collection}/cdx", produces = MediaType.ALL, headRoute = false)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<StreamedBody> list(
            HttpRequest<?> request, @PathVariable String collection, @RequestBean CdxParameters parameters)
            throws IOException {
        UnknownParameters.refuse(request, CdxParameters.class);
        CdxQuery query = CdxQuery.parse(parameters);
        return streamed(collection, query.output().mediaType(), (index, out) -> query.writeTo(index, out::write));
    }

    /** Always answers 405. Some crawlers post a line to OutbackCDX after each fetch, and are told what to do instead. */
    @Post(value = "/cdx/{collection}", consumes = MediaType.ALL)
    @Secured(Rights.SUBMIT)
    @ApiResponse(responseCode = "405")
    HttpResponse<ErrorReply> add(@PathVariable String collection) {
        return ErrorHandler.reply(
                        HttpStatus.METHOD_NOT_ALLOWED,
                        "The index is made from the archive alone. Submit the WARC file instead of its lines.")
                .header(HttpHeaders.ALLOW, "GET");
    }

    private interface Listing {
        void writeTo(CdxIndex index, OutputStream out) throws IOException;
    }

    private HttpResponse<StreamedBody> streamed(String collection, String mediaType, Listing listing)
            throws IOException {
        CdxIndex index = live.indexOf(collections.existing(collection));
        return StreamedBody.reply(mediaType, ReplyPipe.from(out -> listing.writeTo(index, out)), -1);
    }
}
