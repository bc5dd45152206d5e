package org.warcline.archive.table;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.json.Versioned;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.UndecodableException;

/**
 * The end of a record table: empty gzip members, so that {@code zcat} shows only the rows. Each holds one offset in its
 * extra field: one for each block of rows, and a last one for where the index itself begins.
 *
 * <pre>
 * 1f 8b 08 04 00000000 00 ff | 0d00 'W' 'L' 0900 | version(1) offset(8, little-endian) | 0300 00000000 00000000
 * </pre>
 */
final class BlockIndex {
    static final int ROWS_PER_BLOCK = 64;
    static final int ENTRY = 35;

    private static final byte[] START = HexFormat.of().parseHex("1f8b08040000000000ff0d00574c0900");

    private BlockIndex() {}

    static byte[] entry(long offset) {
        return ByteBuffer.allocate(ENTRY)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(START)
                .put((byte) Versioned.VERSION)
                .putLong(offset)
                .put((byte) 3)
                .array();
    }

    static long offsetAt(Bytes table, long position) throws IOException {
        if (position < 0 || position + ENTRY > table.size()) {
            throw new EOFException("it is cut short");
        }
        ByteBuffer entry = ByteBuffer.wrap(
                        table.slice(position, position + ENTRY).toArray())
                .order(ByteOrder.LITTLE_ENDIAN);
        long offset = entry.getLong(START.length + 1);
        if (!Arrays.equals(entry.array(), 0, START.length, START, 0, START.length) || offset < 0 || offset > position) {
            throw new UndecodableException("its block index is damaged");
        }
        if (entry.get(START.length) > Versioned.VERSION) {
            throw new NewerFormatException(entry.get(START.length));
        }
        return offset;
    }
}
