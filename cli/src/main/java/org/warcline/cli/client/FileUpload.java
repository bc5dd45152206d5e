package org.warcline.cli.client;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.LongConsumer;
import org.warcline.events.run.Task;
import org.warcline.ingest.input.InputFiles;
import org.warcline.warc.bytes.RandomAccessInput;

/**
 * Sends a file as the body of a request. Trouble with the file itself is thrown as an {@link UncheckedIOException}, to
 * tell it from the server's.
 *
 * @param sent is told the number of bytes in each piece
 */
record FileUpload(RandomAccessInput input, LongConsumer sent, Task beforeLastByte) implements Closeable {
    static FileUpload open(InputFiles.Input file, LongConsumer sent, Task beforeLastByte) {
        try {
            return new FileUpload(file.content().open(), sent, beforeLastByte);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void writeTo(OutputStream out) throws IOException {
        byte[] piece = new byte[256 << 10];
        for (long at = 0; at < input.size(); at += piece.length) {
            int count = (int) Math.min(piece.length, input.size() - at);
            try {
                input.readFully(at, piece, 0, count);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            out.write(piece, 0, count - 1);
            if (at + count == input.size()) {
                beforeLastByte.run();
            }
            out.write(piece[count - 1]);
            sent.accept(count);
        }
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
