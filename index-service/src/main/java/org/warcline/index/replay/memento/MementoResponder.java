package org.warcline.index.replay.memento;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.link.Link;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ArchivedRedirects;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.replay.SandboxedReply;
import org.warcline.index.urls.ArchiveUrls;
import org.warcline.index.urls.LandingLinks;
import org.warcline.warc.bytes.Pieces;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.url.Iri;
import org.warcline.warc.url.UrlKey;

/** Sends one memento: as it was crawled, or converted if the client does not take its format. */
record MementoResponder(CdxIndex index, MementoLinks links, HttpRequest<?> request) {
    private static final int LINKED = 10;

    HttpResponse<?> respond(Memento memento) throws IOException {
        CaptureBody body = CaptureBody.open(index, usable(memento.record()));
        try {
            List<DerivedRecord> derived = body.derived(index);
            int status = ArchivedHeaders.status(body.status());
            DerivedRecord conversion = status == 200 ? preferred(body, derived) : null;
            MutableHttpResponse<?> reply;
            if (conversion == null) {
                reply = asCrawled(memento, body, status);
            } else {
                body.close();
                reply = SandboxedReply.reply(request, index.holdings(), conversion)
                        .header(HttpHeaders.CONTENT_LOCATION, links.base() + DerivedRecordReader.path(conversion));
            }
            Stream<String> own = Stream.of(
                    MementoLinks.original(requireNonNull(memento.record().url())),
                    links.timeGate(memento.url()),
                    links.timeMap(memento.url(), "timemap"),
                    Link.header(LandingLinks.ofItem(ArchiveUrls.landingPage(
                            links.base(),
                            links.collection(),
                            memento.record().submission(),
                            memento.record().ordinal()))));
            Stream<DerivedRecord> linked = Stream.concat(
                    derived.stream().filter(DerivedRecord::isConversion).limit(LINKED),
                    derived.stream().filter(record -> !record.isConversion()).limit(LINKED));
            return reply.header("Memento-Datetime", MementoLinks.datetime(memento))
                    .header(HttpHeaders.VARY, "accept")
                    .header(
                            HttpHeaders.LINK,
                            Stream.concat(own, linked.map(links::derived)).collect(Collectors.joining(", ")));
        } catch (IOException | RuntimeException e) {
            body.close();
            throw e;
        }
    }

    /**
     * A 304 that was stored as a response is of no use to a client that never had the page, so it stands for the last
     * one that had a body.
     */
    private StoredRecord usable(StoredRecord record) {
        Capture capture = requireNonNull(record.capture());
        if (record.refersTo() != null || !Objects.equals(capture.status(), 304)) {
            return record;
        }
        return requireNonNull(Iterators.find(
                index.scan(KeyRange.exact(capture.key()).during(new TimestampRange("", capture.timestamp())), true),
                earlier -> Objects.equals(requireNonNull(earlier.capture()).status(), 200),
                record));
    }

    /** Servers often give a wrong type, so the format that was found from the bytes counts first. */
    private @Nullable DerivedRecord preferred(CaptureBody body, List<DerivedRecord> derived) throws IOException {
        AcceptHeader accept = AcceptHeader.parse(request.getHeaders().getAll(HttpHeaders.ACCEPT));
        if (!accept.refusesSomeTypes() || derived.isEmpty()) {
            return null;
        }
        String format = new DerivedRecordReader(index.holdings())
                .description(derived)
                .path("format")
                .asText(ArchivedHeaders.contentType(body.contentType()));
        boolean isPage = format.contains("html")
                && accept.weight(ArchivedHeaders.contentType(body.contentType())) > 0
                && String.valueOf(body.contentType()).contains("html");
        return isPage || accept.weight(format) > 0 ? null : accept.best(derived).orElse(null);
    }

    private MutableHttpResponse<?> asCrawled(Memento memento, CaptureBody body, int status) throws IOException {
        String encoding = body.contentEncoding();
        String target = status / 100 == 3
                ? ArchivedRedirects.target(requireNonNull(memento.record().url()), body.http())
                        .orElse(null)
                : null;
        String location = target == null ? null : links.base() + redirectTarget(memento, target);
        MutableHttpResponse<?> reply = SandboxedReply.reply(
                request,
                status,
                ArchivedHeaders.contentType(body.contentType()),
                Pieces.of(body.raw(), body),
                body.size());
        ArchivedHeaders.fields(body.http()).forEach(field -> reply.header(field.getKey(), field.getValue()));
        if (encoding != null) {
            reply.header(HttpHeaders.CONTENT_ENCODING, ArchivedHeaders.text(encoding));
        }
        return location == null ? reply : reply.header(HttpHeaders.LOCATION, location);
    }

    /** A redirect stays within the archive, and passes over the captures that would only redirect to their own key. */
    private String redirectTarget(Memento from, String target) throws IOException {
        return new MementoFinder(index)
                .nearest(
                        target,
                        from.record().instant(),
                        record -> !ArchivedRedirects.leadsToItself(index.holdings(), record))
                .map(Memento::path)
                .orElse("/web/" + links.collection() + "/"
                        + (UrlKey.of(target).equals(UrlKey.of(from.url()))
                                ? "timemap/link/"
                                : from.timestamp() + "id_/")
                        + Iri.toUri(target));
    }
}
