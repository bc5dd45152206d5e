package org.warcline.archive.adopted;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/** A few runs of bytes, one after another. Their owners close them. */
record JoinedBytes(List<Bytes> parts) implements RandomAccessInput {
    @Override
    public long size() {
        return parts.stream().mapToLong(Bytes::size).sum();
    }

    @Override
    public void readFully(long position, byte[] into, int offset, int length) throws IOException {
        ByteBuffer out = ByteBuffer.wrap(into, offset, length);
        long skipped = position;
        for (Bytes part : parts) {
            long start = Math.min(skipped, part.size());
            part.slice(start, Math.min(part.size(), start + out.remaining())).feed(out::put);
            skipped -= start;
        }
    }

    @Override
    public void close() {}
}
