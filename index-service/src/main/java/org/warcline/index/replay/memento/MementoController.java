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
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import org.warcline.archive.Archive;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.replay.SandboxedReply;
import org.warcline.platform.http.Replies;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.Iri;
import org.warcline.warc.url.UrlKey;

/** TimeGates, TimeMaps and mementos (RFC 7089). */
@Controller("/web")
@ExecuteOn(TaskExecutors.BLOCKING)
final class MementoController {
    private final Archive archive;
    private final ShardProvider shards;
    private final Settings settings;

    MementoController(Archive archive, ShardProvider shards, Settings settings) {
        this.archive = archive;
        this.shards = shards;
        this.settings = settings;
    }

    @Get(value = "/{collection}/{+rest}", produces = MediaType.ALL)
    HttpResponse<?> get(HttpRequest<?> request, @PathVariable String collection) throws IOException {
        MementoPath path = MementoPath.of(request.getUri());
        CdxIndex index = new CdxIndex(Replies.existing(archive, collection), shards);
        MementoLinks links = new MementoLinks(Replies.base(request, settings), collection);
        return switch (path.kind()) {
            case TIMEGATE -> timeGate(request, new MementoFinder(index), links, path.url());
            case TIMEMAP -> timeMap(request, index, links, path.url());
            case MEMENTO -> memento(request, index, links, path);
        };
    }

    private static HttpResponse<?> timeGate(
            HttpRequest<?> request, MementoFinder mementos, MementoLinks links, String url) throws IOException {
        String asked = request.getHeaders().get("Accept-Datetime");
        Instant time =
                asked == null ? WarcDate.END_OF_TIME : MementoLinks.parse(asked).orElse(null);
        MutableHttpResponse<?> reply;
        String link = MementoLinks.original(url) + ", " + links.timeMap(url, "timemap");
        if (time == null) {
            reply = Replies.problem(
                    HttpStatus.BAD_REQUEST, "Accept-Datetime must have the form Tue, 05 Mar 2024 10:15:00 GMT.");
        } else {
            Memento nearest = mementos.nearest(url, time).orElseThrow(() -> mementos.notFound(url));
            reply = HttpResponse.status(HttpStatus.FOUND).header(HttpHeaders.LOCATION, links.base() + nearest.path());
            link += ", " + links.memento(nearest, "memento");
        }
        return reply.header(HttpHeaders.VARY, "accept-datetime").header(HttpHeaders.LINK, link);
    }

    private static HttpResponse<?> timeMap(HttpRequest<?> request, CdxIndex index, MementoLinks links, String url)
            throws IOException {
        if (!index.exact(UrlKey.of(url), "").hasNext()) {
            throw new MementoFinder(index).notFound(url);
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
        MementoFinder mementos = new MementoFinder(index);
        Optional<Memento> exact = path.timestamp().length() == 14
                ? mementos.at(path.url(), path.timestamp(), path.twin())
                : Optional.empty();
        if (exact.isPresent()) {
            return new MementoResponder(index, links, request).respond(exact.get());
        }
        Instant time = WarcDate.instant(path.timestamp())
                .orElseThrow(() -> new HttpStatusException(
                        HttpStatus.BAD_REQUEST, "The timestamp must be a time such as 2024 or 20240305101500."));
        Memento nearest = mementos.nearest(path.url(), time).orElseThrow(() -> mementos.notFound(path.url()));
        return HttpResponse.status(HttpStatus.FOUND)
                .header(HttpHeaders.LOCATION, links.base() + nearest.path())
                .header(HttpHeaders.LINK, MementoLinks.original(path.url()));
    }
}
