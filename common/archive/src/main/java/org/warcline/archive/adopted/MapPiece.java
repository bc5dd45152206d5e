package org.warcline.archive.adopted;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.record.WarcRecord;

/**
 * A run of a file that is put together from an adopted one.
 *
 * @param start where it begins in the file that is put together
 * @param source the range of the adopted file that it comes from
 * @param taken the part of that range which a wrapped record has, once the range is uncompressed
 * @param own the range of the map's own bytes: all of the piece, or the header that a wrapped record begins with
 * @param crc the CRC-32 of a wrapped record
 */
public record MapPiece(long start, Kind kind, Range source, Range taken, Range own, int crc) {
    static final int SIZE = 64;

    /** Maps store these by their numbers. */
    public enum Kind {
        /** Bytes of the adopted file as they are. */
        COPIED,
        /** Bytes that only the map has. */
        OWN,
        /** An uncompressed record, as a {@link WrappedMember}. */
        WRAPPED,
        /** The same for a gzip member that is no standard WARC record, such as one of an ARC file. */
        REWRAPPED
    }

    public record Range(long offset, long length) {
        public static final Range NONE = new Range(0, 0);

        public Bytes in(Bytes all) {
            return all.slice(offset, end());
        }

        public long end() {
            return offset + length;
        }
    }

    long length() {
        return switch (kind) {
            case COPIED -> source.length;
            case OWN -> own.length;
            case WRAPPED, REWRAPPED -> WrappedMember.sizeFor(own.length + taken.length + WarcRecord.TRAILER.length());
        };
    }

    @SuppressWarnings("EnumOrdinal") // New kinds go at the end.
    byte[] toBytes() {
        ByteBuffer bytes =
                ByteBuffer.allocate(SIZE).putLong(start).putInt(kind.ordinal()).putInt(crc);
        List.of(source, taken, own).forEach(range -> bytes.putLong(range.offset).putLong(range.length));
        return bytes.array();
    }

    static MapPiece parse(byte[] stored) throws UndecodableException {
        ByteBuffer bytes = ByteBuffer.wrap(stored);
        long start = bytes.getLong();
        int kind = bytes.getInt();
        int crc = bytes.getInt();
        if (kind < 0 || kind >= Kind.values().length) {
            throw new UndecodableException("its map is damaged");
        }
        Supplier<Range> range = () -> new Range(bytes.getLong(), bytes.getLong());
        return new MapPiece(start, Kind.values()[kind], range.get(), range.get(), range.get(), crc);
    }
}
