package org.warcline.warc.bytes;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Streams that are opened one at a time and read as one. */
public final class Pieces extends BlockInputStream {
    /** Opens the next piece, or returns null after the last. */
    @FunctionalInterface
    public interface Opener {
        @Nullable
        InputStream next() throws IOException;
    }

    private final Opener opener;
    private final Closeable owner;
    private @Nullable InputStream piece = InputStream.nullInputStream();

    /** Closing this stream closes the owner of the pieces too. */
    public Pieces(Opener opener, Closeable owner) {
        this.opener = opener;
        this.owner = owner;
    }

    public static InputStream of(InputStream only, Closeable owner) {
        Deque<InputStream> rest = new ArrayDeque<>(List.of(only));
        return new Pieces(rest::poll, owner);
    }

    @Override
    protected int readSome(byte[] into, int offset, int length) throws IOException {
        int done = 0;
        while (piece != null && done < length) {
            int read = piece.read(into, offset + done, length - done);
            if (read < 0) {
                piece.close();
                piece = opener.next();
            } else {
                done += read;
            }
        }
        return done == 0 ? -1 : done;
    }

    @Override
    public void close() throws IOException {
        try (owner) {
            if (piece != null) {
                piece.close();
                piece = null;
            }
        }
    }
}
