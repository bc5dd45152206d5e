package org.warcline.archive.adopted;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;

/**
 * A gzip member that holds some bytes without compressing them (RFC 1951, section 3.2.4). Its length is known in advance,
 * any range of it can be read, and no compressor's version can change it.
 *
 * @param crc the CRC-32 of its content
 */
public record WrappedMember(RandomAccessInput content, int crc) implements RandomAccessInput {
    private static final byte[] HEADER = {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, (byte) 0xff};
    private static final int BLOCK = 0xffff;
    private static final int BLOCK_HEADER = 5;
    private static final int TRAILER = 8;

    /** It reads the content once, for its CRC. The content must not be empty. */
    public static WrappedMember of(List<Bytes> parts) throws IOException {
        CRC32 crc = new CRC32();
        for (Bytes part : parts) {
            part.feed(crc::update);
        }
        return new WrappedMember(new JoinedBytes(parts), (int) crc.getValue());
    }

    public static long sizeFor(long content) {
        return HEADER.length + content + BLOCK_HEADER * ((content + BLOCK - 1) / BLOCK) + TRAILER;
    }

    @Override
    public long size() {
        return sizeFor(content.size());
    }

    @Override
    public void readFully(long position, byte[] into, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            done += readSome(position + done, into, offset + done, length - done);
        }
    }

    private int readSome(long position, byte[] into, int offset, int length) throws IOException {
        if (position < HEADER.length) {
            return copy(HEADER, position, into, offset, length);
        }
        ByteBuffer fields = ByteBuffer.allocate(TRAILER).order(ByteOrder.LITTLE_ENDIAN);
        if (position >= size() - TRAILER) {
            return copy(
                    fields.putInt(crc).putInt((int) content.size()).array(),
                    position - (size() - TRAILER),
                    into,
                    offset,
                    length);
        }
        long start = (position - HEADER.length) / (BLOCK_HEADER + BLOCK) * BLOCK;
        int within = (int) ((position - HEADER.length) % (BLOCK_HEADER + BLOCK));
        int blockSize = (int) Math.min(BLOCK, content.size() - start);
        if (within < BLOCK_HEADER) {
            fields.put((byte) (start + blockSize == content.size() ? 1 : 0))
                    .putShort((short) blockSize)
                    .putShort((short) ~blockSize);
            return copy(Arrays.copyOf(fields.array(), BLOCK_HEADER), within, into, offset, length);
        }
        int count = Math.min(length, blockSize - (within - BLOCK_HEADER));
        content.readFully(start + within - BLOCK_HEADER, into, offset, count);
        return count;
    }

    private static int copy(byte[] from, long position, byte[] into, int offset, int length) {
        int count = (int) Math.min(length, from.length - position);
        System.arraycopy(from, (int) position, into, offset, count);
        return count;
    }

    @Override
    public void close() {}
}
