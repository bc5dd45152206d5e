package org.warcline.index.replay.memento;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.capture.MementoRequestResolver;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.LiveCaptures;
import org.warcline.index.replay.BlockedViews;
import org.warcline.index.replay.SandboxedReply;
import org.warcline.platform.errors.ErrorHandler;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.Iri;

/** Serves TimeGates, TimeMaps and mementos (RFC 7089). */
@Controller("/web")
@ExecuteOn(TaskExecutors.BLOCKING)
final class MementoController {

    private final BlockedViews views;
    private final LiveCaptures live;
    private final PublicUrl publicUrl;

    MementoController(BlockedViews views, LiveCaptures live, PublicUrl publicUrl) {
        this.views = views;
        this.live = live;
        this.publicUrl = publicUrl;
    }

    /**
     * Replays the web as it was archived.
     *
     * @param rest URL for its TimeGate, timemap/link/URL for its TimeMap, or TIMESTAMPid_/URL for a memento. With bl_ in place of id_, a curator gets a blocked one
     */
    @Get(value = "/{collection}/{rest:.+}", produces = MediaType.ALL)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<?> get(HttpRequest<?> request, @PathVariable String collection, @PathVariable String rest)
            throws IOException {
        MementoPath path = MementoPath.of(request.getUri());
        CdxIndex index = live.indexOf(views.open(request, collection, path.passesBlocks()));
        MementoLinks links = new MementoLinks(publicUrl.of(request), collection);
        return switch (path.kind()) {
            case TIMEGATE -> timeGate(request, index, links, path.url());
            case TIMEMAP -> timeMap(request, index, links, path.url());
            case MEMENTO -> memento(request, index, links, path);
        };
    }

    private static HttpResponse<?> timeGate(HttpRequest<?> request, CdxIndex index, MementoLinks links, String url)
            throws IOException {
        String asked = request.getHeaders().get("Accept-Datetime");
        Instant time =
                asked == null ? WarcDate.END_OF_TIME : MementoLinks.parse(asked).orElse(null);
        MutableHttpResponse<?> reply;
        String link = MementoLinks.original(url) + ", " + links.timeMap(url, "timemap");
        if (time == null) {
            reply = ErrorHandler.reply(
                    HttpStatus.BAD_REQUEST, "Accept-Datetime must have the form Tue, 05 Mar 2024 10:15:00 GMT.");
        } else {
            Memento nearest = new MementoRequestResolver(index).requireNearest(url, time);
            reply = HttpResponse.status(HttpStatus.FOUND).header(HttpHeaders.LOCATION, links.base() + nearest.path());
            link += ", " + links.memento(nearest, "memento");
        }
        return reply.header(HttpHeaders.VARY, "accept-datetime").header(HttpHeaders.LINK, link);
    }

    private static HttpResponse<?> timeMap(HttpRequest<?> request, CdxIndex index, MementoLinks links, String url)
            throws IOException {
        if (!new MementoFinder(index).captures(url, "").hasNext()) {
            throw new MementoRequestResolver(index).notFound(url);
        }
        return SandboxedReply.reply(
                        request,
                        200,
                        MementoLinks.LINK_FORMAT,
                        ReplyPipe.from(new TimeMapWriter(index, links, url)::write),
                        -1)
                .header(HttpHeaders.LINK, links.timeMap(url, "timemap") + "; anchor=\"" + Iri.toUri(url) + "\"");
    }

    private static HttpResponse<?> memento(HttpRequest<?> request, CdxIndex index, MementoLinks links, MementoPath path)
            throws IOException {
        Optional<Memento> exact = new MementoFinder(index).at(path.url(), path.timestamp(), path.numberInSecond());
        if (exact.isPresent()) {
            return new MementoResponder(index, links, request).respond(exact.get());
        }
        Memento nearest = new MementoRequestResolver(index).requireInsteadOf(path.url(), path.timestamp());
        return HttpResponse.status(HttpStatus.FOUND)
                .header(
                        HttpHeaders.LOCATION,
                        links.base() + (path.passesBlocks() ? nearest.pathPastBlocks() : nearest.path()))
                .header(HttpHeaders.LINK, MementoLinks.original(path.url()));
    }
}
