package org.warcline.warc.bytes;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Something that can be read at any position: a file, or an object in a store. */
public interface RandomAccessInput extends Closeable {
    long size();

    /** Fills the range, or throws. */
    void readFully(long position, byte[] into, int offset, int length) throws IOException;

    static RandomAccessInput open(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file);
        return new FileInput(file, channel, channel.size());
    }
}
