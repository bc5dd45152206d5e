package org.warcline.warc.bytes;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

record FileInput(Path file, FileChannel channel, long size) implements RandomAccessInput {
    /** The JDK keeps a direct buffer per thread as large as its largest read. */
    private static final int LARGEST_READ = 256 << 10;

    @Override
    public void readFully(long position, byte[] into, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int wanted = Math.min(length - done, LARGEST_READ);
            int read = channel.read(ByteBuffer.wrap(into, offset + done, wanted), position + done);
            if (read < 0) {
                throw new EOFException("%s ends at byte %d, before byte %d. Restore it from a complete copy."
                        .formatted(file, position + done, position + length));
            }
            done += read;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
