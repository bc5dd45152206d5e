package org.warcline.archive.adopted;

import com.google.common.primitives.Ints;
import java.io.IOException;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.ScratchLimit;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.compression.UndecodableException;

/**
 * Says how a file of the collection is put together from an adopted one. It is stored as the length of its head, the head
 * as JSON, the {@link BlockChecksums} of the adopted file, the pieces, and its own bytes.
 */
public record FileMap(Head head, Bytes checksums, Bytes pieces, Bytes own) {
    static final int WINDOW = 128 << 10;

    /**
     * @param location where the adopted file was
     * @param since the last log entry when it was there. Only later moves apply to it
     */
    public record Source(String location, long size, long since) {}

    /** @param size that of the file that is put together */
    public record Head(Source source, long size, long pieces) implements Versioned {}

    /** Each part gets a window of its own, since they are read in turn. */
    static FileMap parse(RandomAccessInput file, String name) throws IOException {
        Bytes stored = Bytes.of(file, WINDOW);
        boolean isSmall = file.size() <= WINDOW;
        try {
            long at = (long) Integer.BYTES
                    + Ints.fromByteArray(stored.slice(0, Integer.BYTES).toArray());
            Head head = Json.parse(stored.slice(Integer.BYTES, at).toArray(), name, Head.class);
            long pieces = at + BlockChecksums.sizeFor(head.source.size);
            long own = pieces + head.pieces * MapPiece.SIZE;
            return new FileMap(
                    head,
                    stored.slice(at, pieces),
                    (isSmall ? stored : Bytes.of(file, WINDOW)).slice(pieces, own),
                    (isSmall ? stored : Bytes.of(file, WINDOW)).from(own));
        } catch (IndexOutOfBoundsException cut) {
            throw new UndecodableException(name + " is damaged. Adopt its file again");
        }
    }

    void feed(Sink out) throws IOException {
        byte[] json = Json.document(head);
        out.write(Ints.toByteArray(json.length));
        out.write(json);
        checksums.feed(out);
        pieces.feed(out);
        own.feed(out);
    }

    MapPiece piece(long number) throws IOException {
        return MapPiece.parse(pieces.slice(number * MapPiece.SIZE, (number + 1) * MapPiece.SIZE)
                .toArray());
    }

    /** The number of the piece that has a position. */
    long pieceAt(long position) throws IOException {
        long low = 0;
        for (long high = head.pieces - 1; low < high; ) {
            long middle = (low + high + 1) / 2;
            if (piece(middle).start() <= position) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Whether the file that is put together is the adopted one, byte for byte. */
    public boolean isIdentity() throws IOException {
        return head.pieces == 1 && piece(0).kind() == MapPiece.Kind.COPIED && head.size == head.source.size;
    }

    /** The file that is put together. Closing it closes the adopted one. */
    public RandomAccessInput over(RandomAccessInput adopted, ScratchLimit limit) {
        return new MappedInput(this, adopted, limit, () -> {});
    }
}
