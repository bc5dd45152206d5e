package org.warcline.ingest.submission;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.LongStream;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;

/** Finds the records of a file that share a hash with others, in memory that does not grow with their number. */
final class SharedHashFinder implements Closeable {
    private static final int HASHES_PER_PASS = 1 << 20;

    private final Spool hashes;
    private final Spool lookups;
    private final ByteBuffer entry = ByteBuffer.allocate(13);

    SharedHashFinder(Scratch scratch) {
        this.hashes = new Spool(scratch, 1 << 20);
        this.lookups = new Spool(scratch, 1 << 20);
    }

    void add(long hash) throws IOException {
        hashes.write(entry.putLong(0, hash).array(), 0, 8);
    }

    /** Asks whether a hash is among those added: at all, or more than once. {@link #hits} gives the answers. */
    void lookUp(long hash, int ordinal, boolean twice) throws IOException {
        lookups.write(entry.putLong(0, hash)
                .putInt(8, ordinal)
                .put(12, (byte) (twice ? 1 : 0))
                .array());
    }

    /** The ordinals whose lookups found their hash. Each pass holds only a share of the hashes in memory. */
    BitSet hits() throws IOException {
        BitSet hits = new BitSet();
        long passes = hashes.size() / 8 / HASHES_PER_PASS + 1;
        for (long pass = 0; pass < passes; pass++) {
            long[] sorted = hashesOf(pass, passes);
            DataInputStream in = new DataInputStream(new BufferedInputStream(lookups.bytes().stream()));
            for (long left = lookups.size() / entry.capacity(); left > 0; left--) {
                long hash = in.readLong();
                int ordinal = in.readInt();
                boolean twice = in.readBoolean();
                int at = Math.floorMod(hash, passes) == pass ? Arrays.binarySearch(sorted, hash) : -1;
                if (at >= 0
                        && (!twice
                                || (at > 0 && sorted[at - 1] == hash)
                                || (at + 1 < sorted.length && sorted[at + 1] == hash))) {
                    hits.set(ordinal);
                }
            }
        }
        return hits;
    }

    private long[] hashesOf(long pass, long passes) throws IOException {
        LongStream.Builder share = LongStream.builder();
        DataInputStream in = new DataInputStream(new BufferedInputStream(hashes.bytes().stream()));
        for (long left = hashes.size() / 8; left > 0; left--) {
            long hash = in.readLong();
            if (Math.floorMod(hash, passes) == pass) {
                share.add(hash);
            }
        }
        long[] sorted = share.build().toArray();
        Arrays.sort(sorted);
        return sorted;
    }

    @Override
    public void close() throws IOException {
        try (hashes) {
            lookups.close();
        }
    }
}
