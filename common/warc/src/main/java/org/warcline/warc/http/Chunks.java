package org.warcline.warc.http;

import java.io.IOException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;

/** Walks a chunked HTTP body (RFC 9112, section 7.1). */
public final class Chunks {
    private static final int LONGEST_LINE = 4096;

    private final Bytes body;
    private long position;
    private long lineEnd;
    private long size;

    public Chunks(Bytes body) {
        this.body = body;
    }

    /** What a body that claims to be chunked turns out to be. */
    public enum Shape {
        /** Many crawlers store the body decoded and keep the header that says otherwise. */
        NOT_CHUNKED,
        CUT,
        WHOLE
    }

    /** Walks to the last chunk, or as far as the body is well formed. */
    public Shape walk() throws IOException {
        while (readLine()) {
            if (size == 0) {
                return Shape.WHOLE;
            }
            if (lineEnd + size + 2 > body.size()) {
                return Shape.CUT;
            }
            if (!body.holds(lineEnd + size, "\r\n")) {
                return Shape.NOT_CHUNKED;
            }
            position = lineEnd + size + 2;
        }
        return position > 0 && body.indexOf('\n', position, body.size()) < 0 ? Shape.CUT : Shape.NOT_CHUNKED;
    }

    /** A chunk's size line without its CRLF, and its data. */
    public record Chunk(Bytes line, Bytes data) {}

    /** The next chunk that holds data, or null. */
    public @Nullable Chunk next() throws IOException {
        if (!readLine() || size == 0) {
            return null;
        }
        Chunk chunk = new Chunk(
                body.slice(position, lineEnd - 2), body.slice(lineEnd, Math.min(lineEnd + size, body.size())));
        position = Math.min(lineEnd + size + 2, body.size());
        return chunk;
    }

    /** What is left: after a walk, the last chunk, any trailer fields and whatever follows them. */
    public Bytes tail() {
        return body.from(position);
    }

    private boolean readLine() throws IOException {
        long at = position;
        size = 0;
        for (int digit; (digit = body.at(at)) >= 0 && HexFormat.isHexDigit(digit) && size < 1L << 56; at++) {
            size = size * 16 + HexFormat.fromHexDigit(digit);
        }
        if (at == position) {
            return false;
        }
        while (body.at(at) == ' ' || body.at(at) == '\t') {
            at++;
        }
        if (body.at(at) == ';') {
            at = body.indexOf('\r', at, at + LONGEST_LINE);
        }
        lineEnd = at + 2;
        return at >= 0 && body.holds(at, "\r\n");
    }
}
