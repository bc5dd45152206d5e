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
    private static final int MARKS_PER_PASS = 1 << 20;

    private final Spool marks;
    private final Spool probes;
    private final ByteBuffer entry = ByteBuffer.allocate(13);

    SharedHashFinder(Scratch scratch) {
        this.marks = new Spool(scratch, 1 << 20);
        this.probes = new Spool(scratch, 1 << 20);
    }

    void mark(long hash) throws IOException {
        marks.write(entry.putLong(0, hash).array(), 0, 8);
    }

    /** Asks whether a hash was marked: at all, or more than once. */
    void probe(long hash, int ordinal, boolean twice) throws IOException {
        probes.write(entry.putLong(0, hash)
                .putInt(8, ordinal)
                .put(12, (byte) (twice ? 1 : 0))
                .array());
    }

    /** The ordinals of the probes that are answered with yes. Each pass takes a share of the hashes. */
    BitSet hits() throws IOException {
        BitSet hits = new BitSet();
        long passes = marks.size() / 8 / MARKS_PER_PASS + 1;
        for (long pass = 0; pass < passes; pass++) {
            long[] sorted = marksOf(pass, passes);
            DataInputStream in = new DataInputStream(new BufferedInputStream(probes.bytes().stream()));
            for (long left = probes.size() / entry.capacity(); left > 0; left--) {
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

    private long[] marksOf(long pass, long passes) throws IOException {
        LongStream.Builder share = LongStream.builder();
        DataInputStream in = new DataInputStream(new BufferedInputStream(marks.bytes().stream()));
        for (long left = marks.size() / 8; left > 0; left--) {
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
        try (marks) {
            probes.close();
        }
    }
}
