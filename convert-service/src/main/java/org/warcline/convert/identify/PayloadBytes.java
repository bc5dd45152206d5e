package org.warcline.convert.identify;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.tika.io.TikaInputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of a payload without its Content-Encoding: in memory if they are few, and else in a file. */
public record PayloadBytes(
        ByteSource bytes, long size, @Nullable Path file) {
    public static PayloadBytes of(byte[] bytes) {
        return new PayloadBytes(ByteSource.wrap(bytes), bytes.length, null);
    }

    public static PayloadBytes of(Path file) throws IOException {
        return new PayloadBytes(MoreFiles.asByteSource(file), Files.size(file), file);
    }

    public byte[] start(int count) throws IOException {
        return bytes.slice(0, count).read();
    }

    /** For Tika, which reads a file in place if it is told of one. */
    public TikaInputStream open() throws IOException {
        return file == null ? TikaInputStream.get(bytes.read()) : TikaInputStream.get(file);
    }
}
