package org.warcline.service.http;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.warc.bytes.BlockInputStream;

/**
 * Lets a route send what something writes: the writer runs on a thread of its own, a few pieces ahead of the reader.
 * Such a route must not answer HEAD, which would drop the pipe without closing it.
 */
public final class Pipe extends BlockInputStream {
    /** Writes the whole reply. */
    @FunctionalInterface
    public interface Source {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final int PIECE = 64 << 10;

    private final BlockingQueue<ByteBuffer> pieces = new ArrayBlockingQueue<>(8);
    private final Thread writer;
    private volatile @Nullable IOException failure;
    private @Nullable ByteBuffer piece;

    private Pipe(Source source) {
        writer = new Thread(() -> write(source), "warcline-pipe");
        writer.setDaemon(true);
    }

    /** Returns once there is something to send, so that an early failure can still be answered with a status. */
    public static InputStream from(Source source) throws IOException {
        Pipe pipe = new Pipe(source);
        pipe.writer.start();
        try {
            pipe.current();
        } catch (IOException e) {
            Throwables.throwIfInstanceOf(requireNonNull(e.getCause()), HttpStatusException.class);
            throw e;
        }
        return pipe;
    }

    private void write(Source source) {
        try {
            OutputStream out = new BufferedOutputStream(
                    new OutputStream() {
                        @Override
                        public void write(int single) throws IOException {
                            write(new byte[] {(byte) single});
                        }

                        @Override
                        public void write(byte[] bytes, int offset, int length) throws IOException {
                            for (int done = 0; done < length; done += PIECE) {
                                if (!put(Arrays.copyOfRange(
                                        bytes, offset + done, offset + Math.min(length, done + PIECE)))) {
                                    throw new InterruptedIOException("the client has gone");
                                }
                            }
                        }
                    },
                    PIECE);
            source.writeTo(out);
            out.flush();
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            failure = new IOException(Failures.describe(e), e);
        }
        put(new byte[0]);
    }

    private boolean put(byte[] bytes) {
        try {
            pieces.put(ByteBuffer.wrap(bytes));
            return true;
        } catch (InterruptedException readerClosed) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** An empty piece marks the end. */
    private ByteBuffer current() throws IOException {
        if (piece == null || (piece.capacity() > 0 && !piece.hasRemaining())) {
            piece = Uninterruptibles.takeUninterruptibly(pieces);
        }
        IOException failed = failure;
        if (piece.capacity() == 0 && failed != null) {
            throw failed;
        }
        return piece;
    }

    @Override
    protected int readSome(byte[] into, int offset, int length) throws IOException {
        ByteBuffer next = current();
        int count = Math.min(length, next.remaining());
        next.get(into, offset, count);
        return count == 0 ? -1 : count;
    }

    @Override
    public void close() {
        writer.interrupt();
    }
}
