package org.warcline.warc.http;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Pieces;

/** Walks a chunked HTTP body (RFC 9112, section 7.1). */
public final class Chunks {
    private static final int LONGEST_LINE = 4096;

    private final Bytes body;
    private final boolean isLenient;
    private long position;
    private long lineEnd;
    private long size;

    public Chunks(Bytes body) {
        this(body, false);
    }

    private Chunks(Bytes body, boolean isLenient) {
        this.body = body;
        this.isLenient = isLenient;
    }

    /** It also takes bare line feeds, and blanks before a size. */
    static Chunks lenient(Bytes body) {
        return new Chunks(body, true);
    }

    /** Text that only begins with a number must not pass for chunks, so leniency needs one whole chunk. */
    static Shape shapeForBrowsers(Bytes body) throws IOException {
        Chunks lenient = lenient(body);
        Shape shape = lenient.walk();
        return lenient.position > 0 ? shape : new Chunks(body).walk();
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
            long end = endOfChunk();
            if (end > body.size()) {
                return Shape.CUT;
            }
            if (!body.holds(lineEnd + size, end - lineEnd - size == 1 ? "\n" : "\r\n")) {
                return Shape.NOT_CHUNKED;
            }
            position = end;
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
        position = Math.min(endOfChunk(), body.size());
        return chunk;
    }

    private long endOfChunk() throws IOException {
        return lineEnd + size + (isLenient && body.at(lineEnd + size) == '\n' ? 1 : 2);
    }

    /** The data of the chunks that are left. */
    InputStream stream() {
        return new Pieces(
                () -> {
                    Chunk chunk = next();
                    return chunk == null ? null : chunk.data().stream();
                },
                () -> {});
    }

    /** What is left: after a walk, the last chunk, any trailer fields and whatever follows them. */
    public Bytes tail() {
        return body.from(position);
    }

    private boolean readLine() throws IOException {
        long at = position;
        while (isLenient && at < position + LONGEST_LINE && " \t\r\n".indexOf(body.at(at)) >= 0) {
            at++;
        }
        long digits = at;
        size = 0;
        for (int digit; (digit = body.at(at)) >= 0 && HexFormat.isHexDigit(digit) && size < 1L << 56; at++) {
            size = size * 16 + HexFormat.fromHexDigit(digit);
        }
        if (at == digits) {
            return false;
        }
        while (body.at(at) == ' ' || body.at(at) == '\t') {
            at++;
        }
        if (isLenient) {
            return endLineLeniently(at);
        }
        if (body.at(at) == ';') {
            at = body.indexOf('\r', at, at + LONGEST_LINE);
        }
        lineEnd = at + 2;
        return at >= 0 && body.holds(at, "\r\n");
    }

    private boolean endLineLeniently(long afterSize) throws IOException {
        long at = body.at(afterSize) == ';' ? body.indexOf('\n', afterSize, afterSize + LONGEST_LINE) : afterSize;
        at += body.at(at) == '\r' ? 1 : 0;
        lineEnd = at + 1;
        return body.at(at) == '\n' || (size == 0 && at == body.size());
    }
}
