package org.warcline.warc.http;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.io.ByteStreams;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/**
 * The head and the payload of a capture, as a browser reads them (RFC 9112). The index, replay and conversion go by
 * this. Deduplication and restoring go by the simpler split of {@link Payload}, which record tables depend on.
 */
public final class Response {
    public static final String TRUNCATED = "truncated";
    public static final String RANGE = "range";

    private static final Pattern CONTENT_RANGE = Pattern.compile("(?i)bytes[ =]*0+-(\\d{1,18})/(\\d{1,18})");

    /** A transfer coding that gives more is left as it is, since a few bytes could keep ingest busy for hours. */
    private static final long MOST_DECODED = 256 << 20;

    private static final long DECODED_AHEAD = 16 << 20;

    private final Header warc;
    private final boolean isWebResponse;
    private final Payload stored;
    private final @Nullable Header http;
    private final @Nullable Integer status;
    private final boolean startsAsStored;
    private final Bytes body;
    private final Chunks.Shape shape;
    private List<String> transferCodings = List.of();
    private long size = -1;
    private boolean endsEarly;

    private Response(WarcRecord record, Payload stored) throws IOException {
        String type = record.type();
        boolean isOfWeb = (type.equals("response") || type.equals("revisit")) && isWebUrl(record.target());
        ResponseHead head = ResponseHead.of(stored, isOfWeb);
        this.warc = record.header();
        this.isWebResponse = isOfWeb && type.equals("response");
        this.stored = stored;
        if (head == null) {
            this.http = null;
            // HTTP/0.9 has nothing but the body.
            this.status = isWebResponse && stored.body().size() > 0 ? 200 : null;
            this.startsAsStored = true;
            this.body = stored.body();
            this.shape = Chunks.Shape.NOT_CHUNKED;
            return;
        }
        this.http = head.fields();
        this.status = StatusLine.status(http);
        List<String> codings = members(http, "transfer-encoding");
        boolean isWholeAsStored = head.rest().size() == stored.body().size() && stored.shape() == Chunks.Shape.WHOLE;
        this.shape = isWholeAsStored
                ? Chunks.Shape.WHOLE
                : codings.stream().anyMatch(coding -> coding.contains("chunked"))
                        ? Chunks.shapeForBrowsers(head.rest())
                        : Chunks.Shape.NOT_CHUNKED;
        this.body = isChunked()
                ? head.rest()
                : BodyLength.withoutStrayBytes(head.rest(), http, warc.first("warc-payload-digest"));
        this.startsAsStored = head.rest().size() == stored.body().size();
        useTransferCodings(codings);
    }

    public static Response of(WarcRecord record) throws IOException {
        return new Response(record, Payload.of(record));
    }

    /** For a caller that has split the record already. */
    public static Response of(WarcRecord record, Payload stored) throws IOException {
        return new Response(record, stored);
    }

    /** Of the duplicate that a revisit of ours has replaced. */
    public static Response ofDuplicate(WarcRecord revisit, WarcRecord original) throws IOException {
        Payload lent = Payload.of(original);
        return new Response(original, new Payload(Payload.of(revisit).http(), lent.body(), lent.shape()));
    }

    public static boolean isWebUrl(@Nullable String url) {
        return url != null && (url.regionMatches(true, 0, "http:", 0, 5) || url.regionMatches(true, 0, "https:", 0, 6));
    }

    /** Whether a head alone shows that a browser finds a whole payload of this size and framing after it. */
    public static boolean isOrdinary(Header http, boolean isChunked, long size) {
        Integer status = StatusLine.status(http);
        return status != null
                && status >= 200
                && status != 206
                && members(http, "transfer-encoding").equals(isChunked ? List.of("chunked") : List.of())
                && BodyLength.stated(http).orElse(isChunked || http.first("content-encoding") == null ? size : -1)
                        == size
                && isComplete(http)
                && http.all("content-type").size() == 1
                && http.text().chars().filter(c -> c == '\r').count()
                        <= http.fields().size() + 2;
    }

    /** The members of a list that may be spread over several fields, in lower case. */
    static List<String> members(Header head, String name) {
        List<String> members = new ArrayList<>(1);
        for (String value : head.all(name)) {
            Splitter.on(',')
                    .trimResults()
                    .omitEmptyStrings()
                    .split(Ascii.toLowerCase(value))
                    .forEach(members::add);
        }
        return members;
    }

    private void useTransferCodings(List<String> named) throws IOException {
        List<String> real =
                named.stream().anyMatch(ContentCoding::isKnown) ? ContentCoding.real(unchunked(), named) : List.of();
        if (real.isEmpty()) {
            return;
        }
        try (ReadableStart decoded = new ReadableStart(ContentCoding.decode(unchunked(), real))) {
            long decodedSize = ByteStreams.exhaust(ByteStreams.limit(decoded, MOST_DECODED + 1));
            if (decodedSize <= MOST_DECODED) {
                transferCodings = real;
                size = decodedSize;
                endsEarly = decoded.failure() != null;
            }
        }
    }

    /** Null for a resource, and for a response without a head. */
    public @Nullable Header http() {
        return http;
    }

    public @Nullable Integer status() {
        return status;
    }

    /** Null if neither the server nor the crawler gave one that can be used. */
    public @Nullable ContentType contentType() {
        return ContentType.of(http != null ? http : warc);
    }

    /** The bytes of the payload as they are stored, with any chunk framing. */
    public Bytes body() {
        return body;
    }

    public boolean isChunked() {
        return shape != Chunks.Shape.NOT_CHUNKED;
    }

    /** Whether the head ends where {@link Payload} and most replay tools end it. */
    public boolean startsAsStored() {
        return startsAsStored;
    }

    /** Whether the payload is that of {@link Payload}. */
    public boolean isAsStored() {
        return body.size() == stored.body().size() && shape == stored.shape() && transferCodings.isEmpty();
    }

    /** Whether the payload is {@link #body} itself, with nothing to undo. */
    public boolean isPlain() {
        return !isChunked() && transferCodings.isEmpty() && (http == null || http.first("content-encoding") == null);
    }

    /** The payload: without chunk framing and transfer codings, and with its Content-Encoding kept. */
    public InputStream stream() throws IOException {
        return transferCodings.isEmpty()
                ? unchunked()
                : new ReadableStart(ContentCoding.decode(unchunked(), transferCodings));
    }

    private InputStream unchunked() {
        return isChunked() ? Chunks.lenient(body).stream() : body.stream();
    }

    /** Without its Content-Encoding too. */
    public InputStream decoded() throws IOException {
        return ContentCoding.decode(stream(), http);
    }

    /** Those that the payload does have. Crawlers often store a body decoded, under its old label. */
    public List<String> contentCodings() throws IOException {
        return http == null ? List.of() : ContentCoding.real(stream(), members(http, "content-encoding"));
    }

    /** Of the payload. */
    public long size() throws IOException {
        if (size < 0) {
            size = isChunked() ? ByteStreams.exhaust(unchunked()) : body.size();
        }
        return size;
    }

    public Digest digest(String algorithm) throws IOException {
        MessageDigest digest = Digest.start(algorithm);
        try (InputStream payload = new DigestInputStream(stream(), digest)) {
            ByteStreams.exhaust(payload);
        }
        return Digest.of(digest);
    }

    /** Whether a digest is that of the payload or, as many crawlers take it, of the body with its chunk framing. */
    public boolean matches(Digest declared) throws IOException {
        return digest(declared.algorithm()).equals(declared)
                || Digest.of(declared.algorithm(), body).equals(declared)
                || stored.matches(declared);
    }

    /** Why the payload is only a part of a file: {@link #TRUNCATED} or {@link #RANGE}. Null if it is whole. */
    public @Nullable String fragment() throws IOException {
        if (isDeclaredTruncated() || (needsBody() && (endsInHead() || isShorterThanStated() || isCutGzip()))) {
            return TRUNCATED;
        }
        return Objects.equals(status, 206) && !isWholeRange() ? RANGE : null;
    }

    /** Whether the crawler or a coding says so. A length alone may just be wrong. */
    public boolean isDeclaredTruncated() {
        return !warc.all("warc-truncated").isEmpty() || shape == Chunks.Shape.CUT || endsEarly;
    }

    private boolean needsBody() {
        return status == null || (status != 204 && status / 100 != 1 && status / 100 != 3);
    }

    private boolean endsInHead() {
        return body.size() == 0 && (http == null ? isWebResponse : !isComplete(http));
    }

    private static boolean isComplete(Header http) {
        return CharMatcher.is('\r').removeFrom(http.text()).endsWith("\n\n");
    }

    private boolean isShorterThanStated() throws IOException {
        // The length of a body that was stored decoded is that of other bytes.
        return http != null
                && !isChunked()
                && body.size() < BodyLength.stated(http).orElse(0)
                && (members(http, "content-encoding").stream().noneMatch(ContentCoding::isKnown)
                        || !contentCodings().isEmpty());
    }

    /** Decoding costs too much for every record, so it is done only where nothing else says how long the body is. */
    private boolean isCutGzip() throws IOException {
        return http != null && !isChunked() && BodyLength.stated(http).isEmpty() && hasCutGzip();
    }

    /** Whether its Content-Encoding is gzip, and stops short within the first 16 MiB that it gives. */
    public boolean hasCutGzip() throws IOException {
        if (http == null
                || http.first("content-encoding") == null
                || !contentCodings().equals(List.of("gzip"))) {
            return false;
        }
        try (ReadableStart decoded = new ReadableStart(decoded())) {
            ByteStreams.exhaust(ByteStreams.limit(decoded, DECODED_AHEAD));
            return decoded.failure() instanceof EOFException;
        }
    }

    private boolean isWholeRange() throws IOException {
        Matcher range = CONTENT_RANGE.matcher(http == null ? "" : requireNonNullElse(http.first("content-range"), ""));
        return range.matches()
                && Long.parseLong(range.group(1)) + 1 == Long.parseLong(range.group(2))
                && size() >= Long.parseLong(range.group(2));
    }
}
