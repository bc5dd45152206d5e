package org.warcline.platform.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.ServerHttpRequest;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.Optional;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.LogConcerns;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.warc.framing.RefusedException;

/** What the routes of all services answer alike. */
public final class Replies {
    /** The body of every error. */
    public record Problem(String message) {}

    private Replies() {}

    /** JSON exactly as the archive's own files have it. */
    public static MutableHttpResponse<byte[]> json(HttpStatus status, Object body) {
        return HttpResponse.<byte[]>status(status)
                .contentType(MediaType.APPLICATION_JSON_TYPE)
                .body(Json.compact(body));
    }

    public static MutableHttpResponse<byte[]> json(Object body) {
        return json(HttpStatus.OK, body);
    }

    public static MutableHttpResponse<byte[]> problem(HttpStatus status, String message) {
        MutableHttpResponse<byte[]> reply = json(status, new Problem(message));
        return status == HttpStatus.UNAUTHORIZED
                ? reply.header(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Warcline\"")
                : reply;
    }

    /** A document of ours. */
    public static MutableHttpResponse<byte[]> bytes(String mediaType, byte[] body) {
        return HttpResponse.ok(body)
                .header(HttpHeaders.CONTENT_TYPE, mediaType)
                .header("X-Content-Type-Options", "nosniff");
    }

    /** Sends a stream, which is then closed. If it fails midway, the connection is cut, so no reply looks whole. */
    public static MutableHttpResponse<StreamedBody> stream(
            HttpStatus status, String mediaType, InputStream body, long length) throws IOException {
        long now = System.currentTimeMillis();
        StreamedBody streamed = StreamedBody.open(body, MediaType.of(mediaType), length);
        return HttpResponse.<StreamedBody>status(status)
                .headers(headers -> headers.lastModified(now).expires(now))
                .header(HttpHeaders.CACHE_CONTROL, "no-cache")
                .header("X-Content-Type-Options", "nosniff")
                .body(streamed);
    }

    /** The whole of a body that is not meant to be large. */
    public static byte[] body(HttpRequest<?> request, int limit) throws IOException {
        try (InputStream in = ((ServerHttpRequest<?>) request).byteBody().toInputStream()) {
            byte[] body = in.readNBytes(limit + 1);
            if (body.length > limit) {
                // A client that is still sending would hear only of a broken connection.
                in.transferTo(OutputStream.nullOutputStream());
                throw new HttpStatusException(
                        HttpStatus.REQUEST_ENTITY_TOO_LARGE,
                        "The request is larger than the limit of " + limit + " bytes. Send it in parts.");
            }
            return body;
        }
    }

    /** A body of JSON, which must have no other members than the type. {@code advice} says which those are. */
    public static <T> T read(HttpRequest<?> request, Class<T> type, String advice) throws IOException {
        byte[] body = body(request, 1 << 20);
        T value = null;
        try {
            value = Json.MAPPER
                    .readerFor(type)
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(body.length == 0 ? new byte[] {'{', '}'} : body);
        } catch (JsonProcessingException unreadable) {
            // It gets the same advice as a null.
        }
        if (value == null) {
            throw new HttpStatusException(HttpStatus.BAD_REQUEST, advice);
        }
        return value;
    }

    /** What links to this deployment begin with. */
    public static String base(HttpRequest<?> request, Settings settings) {
        String host = requireNonNullElse(request.getHeaders().get(HttpHeaders.HOST), "");
        return settings.publicUrl()
                .map(URI::toString)
                .orElseGet(() -> "http://" + (host.matches("[\\w.:\\[\\]-]+") ? host : "localhost"));
    }

    /** A collection that need not exist yet. */
    public static Holdings named(Archive archive, String collection) {
        try {
            return archive.collection(collection);
        } catch (IllegalArgumentException e) {
            throw new HttpStatusException(HttpStatus.BAD_REQUEST, e.getMessage());
        }
    }

    /** For the routes that an operator needs also when a collection is closed. They must show no capture. */
    public static Holdings openOrClosed(Archive archive, String collection) throws IOException {
        Holdings holdings = named(archive, collection);
        return LogConcerns.closure(holdings).isPresent() ? holdings : existing(archive, collection);
    }

    /** It takes a person to mend a log, so a client is told to stay away for a while. */
    public static MutableHttpResponse<byte[]> closed(String message) {
        return problem(HttpStatus.SERVICE_UNAVAILABLE, message).header(HttpHeaders.RETRY_AFTER, "300");
    }

    public static Holdings existing(Archive archive, String collection) throws IOException {
        Holdings holdings = named(archive, collection);
        Rules recent = holdings.recentRules();
        if ((recent == null || !recent.exists()) && !holdings.currentRules().exists()) {
            throw new HttpStatusException(
                    HttpStatus.NOT_FOUND,
                    "There is no collection \"" + collection + "\". One comes into being with its first submission.");
        }
        return holdings;
    }

    public static Holdings writable(Holdings holdings) throws IOException {
        try {
            holdings.currentRules().requireWritable();
            return holdings;
        } catch (RefusedException e) {
            throw new HttpStatusException(HttpStatus.CONFLICT, holdings.name() + ": " + e.getMessage());
        }
    }

    /** For work that reads or writes the files that an erasure is replacing. */
    public static Holdings atRest(Holdings holdings) throws IOException {
        if (!holdings.currentRules().takedowns().erasing().isEmpty()) {
            throw new HttpStatusException(
                    HttpStatus.CONFLICT, "An erasure is under way in the collection. Try again when it has ended.");
        }
        return holdings;
    }

    public static Receipt receipt(Holdings holdings, String id) throws IOException {
        Optional<Receipt> receipt = Receipts.isId(id) ? holdings.receipts().receipt(id) : Optional.empty();
        return receipt.map(found -> ReceiptListing.shown(holdings, found))
                .orElseThrow(() -> new HttpStatusException(
                        HttpStatus.NOT_FOUND, "The collection has no submission with that ID."));
    }
}
