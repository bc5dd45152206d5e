package org.warcline.warc.http;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/**
 * A record's block, split at its first empty line. Record tables hold the digests of this split, so it must never
 * change. {@link Response} reads a capture as a browser does.
 *
 * @param http the HTTP head, if the block is an HTTP message
 * @param body the block after that head, as stored
 */
public record Payload(@Nullable Header http, Bytes body, Chunks.Shape shape) {
    private static final Pattern REQUEST_LINE = Pattern.compile("(?is)[A-Z-]+ .* HTTP/[\\d.]+");

    public static Payload of(WarcRecord record) throws IOException {
        Bytes block = record.block();
        Header http = switch (record.type()) {
            case "response", "revisit" -> beginsAsResponse(block) ? head(block) : null;
            case "request" -> requestHead(block);
            default -> null;
        };
        if (http == null) {
            return new Payload(null, block, Chunks.Shape.NOT_CHUNKED);
        }
        Bytes body = block.from(http.length());
        boolean claimsChunks = false;
        for (String coding : http.all("transfer-encoding")) {
            claimsChunks |= Ascii.toLowerCase(coding).contains("chunked");
        }
        return new Payload(http, body, claimsChunks ? new Chunks(body).walk() : Chunks.Shape.NOT_CHUNKED);
    }

    public static boolean beginsAsResponse(Bytes block) throws IOException {
        return block.size() >= 5 && Ascii.equalsIgnoreCase(block.slice(0, 5).toLatin1(), "HTTP/");
    }

    private static @Nullable Header requestHead(Bytes block) throws IOException {
        Header head = head(block);
        return head != null
                        && (head.text().startsWith("GET ")
                                || REQUEST_LINE.matcher(head.startLine()).matches())
                ? head
                : null;
    }

    static @Nullable Header head(Bytes block) throws IOException {
        long end = Header.end(block, 0);
        if (end < 0 && block.size() > Header.LIMIT) {
            return null;
        }
        return new Header(block.slice(0, end < 0 ? block.size() : end).toLatin1());
    }

    public boolean isChunked() {
        return shape != Chunks.Shape.NOT_CHUNKED;
    }

    /** The status of a response, if it has three digits. */
    public @Nullable Integer status() {
        String line = http == null ? "" : http.startLine();
        int blank = line.indexOf(' ');
        String rest = blank < 0 ? "" : line.substring(blank).trim();
        boolean ends = rest.length() == 3 || (rest.length() > 3 && !Character.isDigit(rest.charAt(3)));
        long status = ends ? WarcRecord.number(rest.substring(0, 3)).orElse(0) : 0;
        return status >= 100 ? Integer.valueOf((int) status) : null;
    }

    /** Passes on the payload: the body without chunk framing, with its Content-Encoding kept. Returns its size. */
    public long feed(Sink sink) throws IOException {
        if (!isChunked()) {
            body.feed(sink);
            return body.size();
        }
        long size = 0;
        Chunks chunks = new Chunks(body);
        for (Chunks.Chunk chunk;
                (chunk = chunks.next()) != null;
                size += chunk.data().size()) {
            chunk.data().feed(sink);
        }
        return size;
    }

    /** Of the payload. */
    public long size() throws IOException {
        return isChunked() ? feed((bytes, offset, length) -> {}) : body.size();
    }

    /** The same bytes as {@link #feed} gives. */
    public InputStream stream() {
        return isChunked() ? new Chunks(body).stream() : body.stream();
    }

    public Digest digest(String algorithm) throws IOException {
        MessageDigest digest = Digest.start(algorithm);
        feed(digest::update);
        return Digest.of(digest);
    }

    /** Whether a digest is that of the payload or, as many crawlers take it, of the body with its chunk framing. */
    public boolean matches(Digest declared) throws IOException {
        return digest(declared.algorithm()).equals(declared)
                || (isChunked() && Digest.of(declared.algorithm(), body).equals(declared));
    }
}
