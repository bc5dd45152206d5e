package org.warcline.index.replay.memento;

import static java.util.Objects.requireNonNull;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.FragmentHeader;
import org.warcline.api.link.Link;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ArchivedRedirects;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.ServedType;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.replay.DownloadName;
import org.warcline.index.replay.SandboxedReply;
import org.warcline.index.urls.ArchiveUrls;
import org.warcline.index.urls.LandingLinks;
import org.warcline.warc.bytes.Pieces;
import org.warcline.warc.url.Iri;

/** Sends one memento: as it was crawled, or converted if the client does not take its format. */
record MementoResponder(CdxIndex index, MementoLinks links, HttpRequest<?> request) {
    private static final int LINKED = 10;

    HttpResponse<?> respond(Memento memento) throws IOException {
        CaptureBody body = CaptureBody.openAsReplayed(index, memento.record());
        try {
            List<DerivedRecord> derived = body.derived(index);
            int status = ArchivedHeaders.status(body.status());
            String type = ServedType.of(index, body, derived);
            String fragment =
                    memento.record().refersTo() == null && memento.record().segment() == null
                            ? memento.record().fragment()
                            : body.fragment();
            DerivedRecord conversion =
                    status == 200 || (status == 206 && fragment == null) ? preferred(type, derived) : null;
            MutableHttpResponse<?> reply;
            if (conversion == null) {
                reply = asCrawled(memento, body, status, type);
            } else {
                body.close();
                reply = SandboxedReply.reply(request, index.holdings(), conversion, DownloadName.of(memento.url()))
                        .header(HttpHeaders.CONTENT_LOCATION, links.base() + DerivedRecordReader.path(conversion));
            }
            if (fragment != null) {
                reply.header(FragmentHeader.NAME, fragment);
            }
            Stream<String> own = ownLinks(memento);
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

    private Stream<String> ownLinks(Memento memento) {
        StoredRecord record = memento.record();
        Stream<String> ofMemento = Stream.of(
                MementoLinks.original(requireNonNull(record.url())),
                links.timeGate(memento.url()),
                links.timeMap(memento.url(), "timemap"));
        // Only a stored capture has a landing page.
        return record.standalone() != null || record.isLive()
                ? ofMemento
                : Stream.concat(
                        ofMemento,
                        Stream.of(Link.header(LandingLinks.ofItem(ArchiveUrls.landingPage(
                                links.base(), links.collection(), record.submission(), record.ordinal())))));
    }

    /** Servers often give a wrong type, so the format that was found from the bytes counts first. */
    private @Nullable DerivedRecord preferred(String type, List<DerivedRecord> derived) throws IOException {
        AcceptHeader accept = AcceptHeader.parse(request.getHeaders().getAll(HttpHeaders.ACCEPT));
        if (!accept.refusesSomeTypes() || derived.isEmpty()) {
            return null;
        }
        String format = new DerivedRecordReader(index.holdings())
                .description(derived)
                .path("format")
                .asText(type);
        boolean isPage = format.contains("html") && type.contains("html") && accept.weight(type) > 0;
        return isPage || accept.weight(format) > 0 ? null : accept.best(derived).orElse(null);
    }

    private MutableHttpResponse<?> asCrawled(Memento memento, CaptureBody body, int status, String type)
            throws IOException {
        List<String> codings = body.contentCodings();
        String target = status / 100 == 3
                ? ArchivedRedirects.target(requireNonNull(memento.record().url()), body.http())
                        .orElse(null)
                : null;
        String location = target == null ? null : links.base() + redirectTarget(memento, target);
        MutableHttpResponse<?> reply =
                SandboxedReply.reply(request, status, type, Pieces.of(body.raw(), body), body.size());
        ArchivedHeaders.fields(body.http()).forEach(field -> reply.header(field.getKey(), field.getValue()));
        if (!codings.isEmpty()) {
            reply.header(HttpHeaders.CONTENT_ENCODING, String.join(", ", codings));
        }
        return location == null ? reply : reply.header(HttpHeaders.LOCATION, location);
    }

    /** A redirect stays within the archive. A loop with no way out ends at the list of its target's captures. */
    private String redirectTarget(Memento from, String target) throws IOException {
        ArchivedRedirects.Destination destination = new ArchivedRedirects(index).follow(from.record(), target);
        return destination
                .memento()
                .map(Memento::path)
                .orElse("/web/" + links.collection() + "/"
                        + (destination.loops() ? "timemap/link/" : from.timestamp() + "id_/") + Iri.toUri(target));
    }
}
