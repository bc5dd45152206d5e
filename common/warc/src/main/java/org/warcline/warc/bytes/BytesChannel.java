package org.warcline.warc.bytes;

import com.google.common.base.Preconditions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** Lets a library that wants a channel read some bytes. Closing it closes nothing. */
public final class BytesChannel implements SeekableByteChannel {
    private final Bytes bytes;
    private long position;

    public BytesChannel(Bytes bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        if (position >= bytes.size()) {
            return -1;
        }
        int count = (int) Math.min(into.remaining(), bytes.size() - position);
        bytes.slice(position, position + count).feed(into::put);
        position += count;
        return count;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public SeekableByteChannel position(long wanted) {
        Preconditions.checkArgument(wanted >= 0, "A position cannot be negative");
        position = wanted;
        return this;
    }

    @Override
    public long size() {
        return bytes.size();
    }

    @Override
    public int write(ByteBuffer from) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public void close() {}
}
