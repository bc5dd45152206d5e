package org.warcline.warc.bytes;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects bytes in memory up to a bound, and in a scratch file beyond it. */
public final class Spool implements Sink, Closeable {
    public static final int MEMORY = 8 << 20;

    /** So much memory needs no leave of the scratch limit. */
    private static final int LEAST_MEMORY = 32 << 10;

    private final Scratch scratch;
    private final int memory;
    private byte[] buffer = new byte[0];
    private int buffered;
    private @Nullable FileChannel file;
    private long spilled;

    public Spool(Scratch scratch) {
        this(scratch, MEMORY);
    }

    public Spool(Scratch scratch, int memory) {
        this.scratch = scratch;
        this.memory = memory;
    }

    public long size() {
        return spilled + buffered;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            ByteBuffer room = room(length - done);
            if (!room.hasRemaining()) {
                spill();
                room = room(length - done);
            }
            int count = Math.min(length - done, room.remaining());
            room.put(bytes, offset + done, count);
            buffered += count;
            done += count;
        }
    }

    /** Lends free memory to be filled in place, {@code wanted} bytes if the bound allows. Follow with {@link #took}. */
    public ByteBuffer room(long wanted) {
        if (buffer.length - buffered < wanted && buffer.length < memory) {
            grow((int) Math.min(memory, Math.max(buffered + wanted, 2L * buffer.length)));
        }
        return ByteBuffer.wrap(buffer, buffered, buffer.length - buffered);
    }

    private void grow(int size) {
        long more = counted(size) - counted(buffer.length);
        if (more == 0 || scratch.limit().tryMemory(more)) {
            buffer = Arrays.copyOf(buffer, size);
        } else if (buffer.length < LEAST_MEMORY) {
            buffer = Arrays.copyOf(buffer, LEAST_MEMORY);
        }
    }

    private static long counted(int size) {
        return Math.max(0, size - LEAST_MEMORY);
    }

    private void dropBuffer() {
        scratch.limit().freeMemory(counted(buffer.length));
        buffer = new byte[0];
    }

    public void took(int count) {
        buffered += count;
    }

    /** What was collected. It is valid until the next write. */
    public Bytes bytes() throws IOException {
        if (file == null) {
            return Bytes.of(buffer, buffered);
        }
        FileInput whole = new FileInput(scratch.folder(), spill(), spilled);
        if (scratch.limit().equals(ScratchLimit.NONE)) {
            return Bytes.of(whole, 256 << 10);
        }
        // Others need the memory, and the reader may take long.
        dropBuffer();
        return Bytes.of(whole);
    }

    public void clear() throws IOException {
        scratch.limit().freeDisk(spilled);
        buffered = 0;
        spilled = 0;
        if (file != null) {
            file.close();
            file = null;
        }
    }

    private FileChannel spill() throws IOException {
        if (file == null) {
            file = scratch.open();
        }
        scratch.limit().takeDisk(buffered);
        try {
            for (int done = 0; done < buffered; ) {
                done += file.write(ByteBuffer.wrap(buffer, done, Math.min(buffered - done, 256 << 10)));
            }
        } catch (IOException e) {
            scratch.limit().freeDisk(buffered);
            throw WriteFailedException.in(scratch.folder(), e);
        }
        spilled += buffered;
        buffered = 0;
        return file;
    }

    @Override
    public void close() throws IOException {
        dropBuffer();
        clear();
    }
}
