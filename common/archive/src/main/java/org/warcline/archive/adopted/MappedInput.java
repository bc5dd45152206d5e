package org.warcline.archive.adopted;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.ScratchLimit;
import org.warcline.warc.compression.InflatedMember;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.record.WarcRecord;

/** Reads the file that a {@link FileMap} describes. */
final class MappedInput implements RandomAccessInput {
    private static final byte[] TRAILER = WarcRecord.TRAILER.getBytes(ISO_8859_1);

    private final FileMap map;
    private final RandomAccessInput adopted;
    private final ScratchLimit limit;
    private final Closeable owner;
    private final Closer ofPiece = Closer.create();
    private @Nullable Bytes windowed;
    private @Nullable MapPiece piece;
    private @Nullable RandomAccessInput wrapped;
    private long number = -1;

    /** @param owner holds the map's bytes */
    MappedInput(FileMap map, RandomAccessInput adopted, ScratchLimit limit, Closeable owner) {
        this.map = map;
        this.adopted = adopted;
        this.limit = limit;
        this.owner = owner;
    }

    @Override
    public long size() {
        return map.head().size();
    }

    @Override
    public void readFully(long position, byte[] into, int offset, int length) throws IOException {
        if (position + length > size()) {
            throw new EOFException("the file ends at byte %d, before byte %d".formatted(size(), position + length));
        }
        for (int done = 0; done < length; ) {
            MapPiece current = reach(position + done);
            long within = position + done - current.start();
            int count = (int) Math.min(length - done, current.length() - within);
            switch (current.kind()) {
                case COPIED -> adopted.readFully(current.source().offset() + within, into, offset + done, count);
                case OWN ->
                    new JoinedBytes(List.of(current.own().in(map.own()))).readFully(within, into, offset + done, count);
                case WRAPPED, REWRAPPED -> wrapped(current).readFully(within, into, offset + done, count);
            }
            done += count;
        }
    }

    private MapPiece reach(long position) throws IOException {
        MapPiece found = piece;
        if (found == null || position < found.start() || position >= found.start() + found.length()) {
            number = found != null && position == found.start() + found.length() ? number + 1 : map.pieceAt(position);
            found = map.piece(number);
            if (position < found.start() || position >= found.start() + found.length()) {
                throw new UndecodableException("its map is damaged");
            }
            ofPiece.close();
            wrapped = null;
            piece = found;
        }
        return found;
    }

    private RandomAccessInput wrapped(MapPiece record) throws IOException {
        if (wrapped == null) {
            if (windowed == null) {
                windowed = Bytes.of(adopted);
            }
            Bytes source = record.kind() == MapPiece.Kind.WRAPPED
                    ? record.source().in(windowed)
                    : ofPiece.register(new InflatedMember(
                                    adopted,
                                    record.source().offset(),
                                    record.source().end(),
                                    limit))
                            .bytes();
            wrapped = new WrappedMember(
                    new JoinedBytes(
                            List.of(record.own().in(map.own()), record.taken().in(source), Bytes.of(TRAILER))),
                    record.crc());
        }
        return wrapped;
    }

    @Override
    public void close() throws IOException {
        try (owner;
                adopted) {
            ofPiece.close();
        }
    }
}
