package org.warcline.archive.store;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.bytes.SinkStream;
import org.warcline.warc.bytes.WriteFailedException;
import org.warcline.warc.record.Digest;

/**
 * A local file on its way into a store, hashed as it is written. Closing it removes all trace but what was published.
 */
public final class Draft implements Sink, Closeable {
    private static final int LARGEST_BUFFER = 256 << 10;
    private static final int SHORTEST_UNBUFFERED = 64 << 10;

    private final Path file;
    private final FileChannel channel;
    private final MessageDigest digest = Digest.start(Digest.SHA_256);
    private ByteBuffer buffer = ByteBuffer.allocate(8 << 10);
    private long size;
    private @Nullable FutureTask<Boolean> early;
    private @Nullable String sha256;

    Draft(Path file) throws IOException {
        this.file = file;
        this.channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (sha256 != null) {
            throw new IllegalStateException("This draft is finished");
        }
        if (length > buffer.remaining()) {
            flush();
            buffer = buffer.capacity() < LARGEST_BUFFER ? ByteBuffer.allocate(LARGEST_BUFFER) : buffer;
        }
        if (length < SHORTEST_UNBUFFERED) {
            buffer.put(bytes, offset, length);
        } else {
            flush();
            // The JDK keeps a direct buffer for each thread, as large as its largest write.
            for (int done = 0; done < length; done += LARGEST_BUFFER) {
                store(ByteBuffer.wrap(bytes, offset + done, Math.min(length - done, LARGEST_BUFFER)));
            }
        }
        size += length;
    }

    /** For a writer that wants a stream. Closing that does nothing. */
    public OutputStream asStream() {
        return new SinkStream(this);
    }

    private void flush() throws IOException {
        store(buffer.flip());
        buffer.clear();
    }

    private void store(ByteBuffer bytes) throws IOException {
        digest.update(bytes.duplicate());
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        } catch (IOException e) {
            throw WriteFailedException.in(requireNonNull(file.getParent()), e);
        }
    }

    public long size() {
        return size;
    }

    /** Ends the writing, and returns the SHA-256 of all that was written. */
    public String finish() throws IOException {
        if (sha256 == null) {
            flush();
            sha256 = Digest.of(digest).hex();
        }
        return sha256;
    }

    /** Ends the writing, and returns the file to be read. */
    public Path file() throws IOException {
        finish();
        return file;
    }

    public StoredFile as(String path) throws IOException {
        return new StoredFile(path, size, finish());
    }

    /** Lets the disk catch up in the background, so that publishing has little left to wait for. */
    public void forceEarly() throws IOException {
        finish();
        early = new FutureTask<>(() -> {
            channel.force(true);
            return true;
        });
        Thread thread = new Thread(early, "warcline-force");
        thread.setDaemon(true);
        thread.start();
    }

    void force() throws IOException {
        // The system reports a failed write once only, so the result of an early try must not be dropped.
        try {
            if (early != null) {
                Uninterruptibles.getUninterruptibly(early);
            }
        } catch (ExecutionException e) {
            throw new IOException(Failures.describe(e), e);
        }
        finish();
        channel.force(true);
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(file);
        }
    }
}
