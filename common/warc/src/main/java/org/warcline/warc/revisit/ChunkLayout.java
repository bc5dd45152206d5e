package org.warcline.warc.revisit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.http.Chunks;

/**
 * The chunk framing of a body, without its data.
 *
 * @param lines the size lines as written, each after the number of times that it comes in a row: {@code 12*1000}
 * @param tail the last chunk and all that follows it
 */
public record ChunkLayout(List<String> lines, String tail) {
    private static final int LIMIT = 1 << 20;

    /** Empty if the layout is too large to keep in a record table. */
    public static Optional<ChunkLayout> of(Bytes body) throws IOException {
        List<String> lines = new ArrayList<>();
        long size = 0;
        Chunks chunks = new Chunks(body);
        for (Chunks.Chunk chunk = chunks.next(); chunk != null && size <= LIMIT; ) {
            String line = chunk.line().toLatin1();
            long count = 0;
            for (;
                    chunk != null
                            && chunk.line().size() == line.length()
                            && chunk.line().holds(0, line);
                    chunk = chunks.next()) {
                count++;
            }
            lines.add(count + "*" + line);
            size += line.length() + 8;
        }
        return size + chunks.tail().size() > LIMIT
                ? Optional.empty()
                : Optional.of(new ChunkLayout(lines, chunks.tail().toLatin1()));
    }

    /** Writes a payload in this framing. */
    public void frame(InputStream payload, Sink out) throws IOException {
        byte[] piece = new byte[16 << 10];
        for (String run : lines) {
            String line = lineOf(run);
            long size = sizeOf(line);
            for (long count = countOf(run); count > 0; count--) {
                out.write((line + "\r\n").getBytes(ISO_8859_1));
                for (long left = size; left > 0; ) {
                    int length = (int) Math.min(left, piece.length);
                    ByteStreams.readFully(payload, piece, 0, length);
                    out.write(piece, 0, length);
                    left -= length;
                }
                out.write(new byte[] {'\r', '\n'});
            }
        }
        out.write(tail.getBytes(ISO_8859_1));
    }

    /** How many chunks one of the {@link #lines} stands for. */
    public static long countOf(String run) {
        return Long.parseLong(run.substring(0, run.indexOf('*')));
    }

    /** Their size line. */
    public static String lineOf(String run) {
        return run.substring(run.indexOf('*') + 1);
    }

    /** The size that a size line gives. */
    public static long sizeOf(String line) {
        return Long.parseLong(line.split("[ \t;]", 2)[0], 16);
    }
}
