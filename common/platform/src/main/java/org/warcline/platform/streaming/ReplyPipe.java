package org.warcline.platform.streaming;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micronaut.core.propagation.PropagatedContext;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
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

/** Lets a route send what something writes: the writer runs on a thread of its own, two pieces ahead of the reader. */
public final class ReplyPipe extends BlockInputStream {
    /** Writes the whole reply. */
    @FunctionalInterface
    public interface Source {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final int PIECE = 64 << 10;

    private final BlockingQueue<ByteBuffer> pieces = new ArrayBlockingQueue<>(2);
    private final ReplyLimits.Kind kind;
    private final RequestClient client = RequestClient.current();
    private @Nullable Closeable place;
    private boolean ending;
    private volatile boolean closed;
    private volatile @Nullable Throwable failure;
    private @Nullable ByteBuffer piece;

    private ReplyPipe(ReplyLimits.Kind kind) {
        this.kind = kind;
    }

    /** A listing. */
    public static InputStream from(Source source) throws IOException {
        return from(ReplyLimits.Kind.LISTING, source);
    }

    /** Returns once there is something to send, so that an early failure can still be answered with a status. */
    public static InputStream from(ReplyLimits.Kind kind, Source source) throws IOException {
        ReplyPipe pipe = new ReplyPipe(kind);
        Runnable writing = () -> pipe.write(source);
        Thread writer = new Thread(PropagatedContext.getOrEmpty().wrap(writing), "warcline-pipe");
        writer.setDaemon(true);
        writer.start();
        pipe.current();
        return pipe;
    }

    private void write(Source source) {
        try (Closeable unused = this::leave) {
            if (kind.isCostlyFromStart()) {
                enter();
            }
            OutputStream out = new BufferedOutputStream(
                    new OutputStream() {
                        @Override
                        public void write(int single) throws IOException {
                            write(new byte[] {(byte) single});
                        }

                        @Override
                        public void write(byte[] bytes, int offset, int length) throws IOException {
                            if (!ending) {
                                enter();
                            }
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
            ending = true;
            out.flush();
        } catch (IOException | RuntimeException | Error e) {
            failure = e;
        }
        put(new byte[0]);
    }

    /** A reply that ends within its first piece never waits for its reader, and so is not counted. */
    private void enter() {
        if (place == null) {
            place = client.admit(kind);
        }
    }

    private void leave() throws IOException {
        if (place != null) {
            place.close();
        }
    }

    /** Returns false if the reader has closed the pipe. */
    private boolean put(byte[] bytes) {
        if (!closed) {
            Uninterruptibles.putUninterruptibly(pieces, ByteBuffer.wrap(bytes));
        }
        return !closed;
    }

    /** An empty piece marks the end. */
    private ByteBuffer current() throws IOException {
        if (piece == null || (piece.capacity() > 0 && !piece.hasRemaining())) {
            piece = Uninterruptibles.takeUninterruptibly(pieces);
        }
        Throwable failed = failure;
        if (piece.capacity() == 0 && failed != null) {
            Throwables.throwIfInstanceOf(failed, HttpStatusException.class);
            throw new IOException(Failures.describe(failed), failed);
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

    /** Emptying the queue wakes a writer that is waiting for room. */
    @Override
    public void close() {
        closed = true;
        pieces.clear();
    }
}
