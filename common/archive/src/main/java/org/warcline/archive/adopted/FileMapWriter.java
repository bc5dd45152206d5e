package org.warcline.archive.adopted;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;

/** Makes a {@link FileMap}, a gzip member at a time. */
public final class FileMapWriter implements Closeable {
    private static final int MEMORY = 256 << 10;

    private final FileMap.Source source;
    private final Bytes checksums;
    private final Spool pieces;
    private final Spool own;
    /** It may yet grow, so that a file whose members follow each other needs one piece. */
    private @Nullable MapPiece last;

    private long size;

    public FileMapWriter(FileMap.Source source, Bytes checksums, Scratch scratch) {
        this.source = source;
        this.checksums = checksums;
        this.pieces = new Spool(scratch, MEMORY);
        this.own = new Spool(scratch, MEMORY);
    }

    /** How many bytes the file has so far. */
    public long size() {
        return size;
    }

    /** Adds a range of the adopted file as it is. */
    public void copy(MapPiece.Range range) throws IOException {
        if (last != null && last.kind() == MapPiece.Kind.COPIED && last.source().end() == range.offset()) {
            last = copied(
                    last.start(),
                    new MapPiece.Range(last.source().offset(), last.source().length() + range.length()));
            size += range.length();
        } else {
            add(copied(size, range));
        }
    }

    private static MapPiece copied(long start, MapPiece.Range range) {
        return new MapPiece(start, MapPiece.Kind.COPIED, range, MapPiece.Range.NONE, MapPiece.Range.NONE, 0);
    }

    /** Adds bytes that the adopted file does not have. */
    public void keep(Bytes bytes) throws IOException {
        add(new MapPiece(size, MapPiece.Kind.OWN, MapPiece.Range.NONE, MapPiece.Range.NONE, owned(bytes), 0));
    }

    /** Adds a record that is made of a header, which may be empty, and a part of a range of the adopted file. */
    public void wrap(MapPiece.Kind kind, MapPiece.Range range, Bytes header, MapPiece.Range taken, int crc)
            throws IOException {
        add(new MapPiece(size, kind, range, taken, owned(header), crc));
    }

    /** Adds whole gzip members of another file that is put together from the same adopted one. */
    public void copyFrom(FileMap other, long offset, long length) throws IOException {
        for (long at = offset; at < offset + length; ) {
            MapPiece piece = other.piece(other.pieceAt(at));
            long within = at - piece.start();
            long count = Math.min(offset + length - at, piece.length() - within);
            switch (piece.kind()) {
                case COPIED -> copy(new MapPiece.Range(piece.source().offset() + within, count));
                case OWN -> keep(piece.own().in(other.own()).slice(within, within + count));
                case WRAPPED, REWRAPPED ->
                    wrap(piece.kind(), piece.source(), piece.own().in(other.own()), piece.taken(), piece.crc());
            }
            at += count;
        }
    }

    private MapPiece.Range owned(Bytes bytes) throws IOException {
        MapPiece.Range range = new MapPiece.Range(own.size(), bytes.size());
        bytes.feed(own);
        return range;
    }

    private void add(MapPiece piece) throws IOException {
        flush();
        last = piece;
        size += piece.length();
    }

    private void flush() throws IOException {
        if (last != null) {
            pieces.write(last.toBytes());
            last = null;
        }
    }

    /** It is valid until this is closed. */
    public FileMap finish() throws IOException {
        flush();
        return new FileMap(
                new FileMap.Head(source, size, pieces.size() / MapPiece.SIZE), checksums, pieces.bytes(), own.bytes());
    }

    @Override
    public void close() throws IOException {
        try (pieces) {
            own.close();
        }
    }
}
