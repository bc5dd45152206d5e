package org.warcline.archive.adopted;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import java.util.zip.CRC32C;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Sink;

/** Takes the CRC-32C of each block of a file, by which any range of it can be checked later. */
public final class BlockChecksums implements Sink {
    static final int BLOCK = 64 << 10;

    private final CRC32C crc = new CRC32C();
    private final ByteArrayDataOutput checksums = ByteStreams.newDataOutput();
    private int inBlock;

    @Override
    public void write(byte[] bytes, int offset, int length) {
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, BLOCK - inBlock);
            crc.update(bytes, offset + done, count);
            done += count;
            inBlock += count;
            if (inBlock == BLOCK) {
                endBlock();
            }
        }
    }

    private void endBlock() {
        checksums.writeInt((int) crc.getValue());
        crc.reset();
        inBlock = 0;
    }

    /** Four bytes for each block. */
    public Bytes finish() {
        if (inBlock > 0) {
            endBlock();
        }
        return Bytes.of(checksums.toByteArray());
    }

    static long sizeFor(long fileSize) {
        return Integer.BYTES * ((fileSize + BLOCK - 1) / BLOCK);
    }
}
