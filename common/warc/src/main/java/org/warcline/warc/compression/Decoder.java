package org.warcline.warc.compression;

import java.io.Closeable;
import java.io.IOException;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;

/** Decodes a compressed file unit by unit: gzip members, or zstd frames. */
public interface Decoder extends Closeable {
    /** Told how much a unit has grown to, so that it can stop a file that expands without end. */
    @FunctionalInterface
    interface Limit {
        Limit NONE = size -> {};

        void check(long spooled) throws IOException;
    }

    /** Appends the content of the unit at a position, with its checksum checked, and returns where the unit ends. */
    long decode(Bytes input, long at, Spool out, Limit limit) throws IOException;

    /** Up to {@code count} first bytes of the unit at a position; none if there is no unit or it yields none. */
    Bytes peek(Bytes input, long at, int count) throws IOException;

    /** The first byte of every unit that has content. */
    int magic();

    /** The position of the next thing that begins as a unit with content does, or the size of the input. */
    default long seek(Bytes input, long from) throws IOException {
        for (long at = from; (at = input.indexOf(magic(), at, input.size())) >= 0; at++) {
            if (peek(input, at, 64).size() > 0) {
                return at;
            }
        }
        return input.size();
    }
}
