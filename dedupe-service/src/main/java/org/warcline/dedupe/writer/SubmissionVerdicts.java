package org.warcline.dedupe.writer;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.table.Original;
import org.warcline.events.Topic;
import org.warcline.events.event.Verdict;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;

/**
 * The decisions on the records of one submission. They may arrive in any order and more than once, and the first on
 * each record counts. Those that make a revisit are spooled, and are read back one range of records at a time.
 */
public final class SubmissionVerdicts implements CopyPlan, Closeable {
    private static final int RANGE = 8192;
    private static final int LITTLE_MEMORY = 16 << 10;
    private static final int PREFIX = 2 * Integer.BYTES;

    private final int records;
    private final BitSet present = new BitSet();
    private final BitSet ineligible = new BitSet();
    private final Scratch scratch;
    private Spool spool;
    private final long[] firstOfRange;
    private final long[] endOfRange;
    private final Map<Integer, byte[]> loaded = new HashMap<>();
    private int loadedRange = -1;
    private int firstMissing;

    public SubmissionVerdicts(long records, Scratch scratch) {
        this.records = Math.toIntExact(records);
        this.scratch = scratch;
        this.spool = new Spool(scratch, 2 << 20);
        this.firstOfRange = new long[this.records / RANGE + 1];
        this.endOfRange = new long[firstOfRange.length];
    }

    /**
     * Returns false for a verdict that is repeated, or that does not fit the submission.
     *
     * @param json the verdict as it was sent
     */
    public boolean add(Verdict verdict, byte[] json) throws IOException {
        int ordinal = (int) verdict.ordinal();
        if (verdict.settlesFrom() < 0
                || verdict.settlesFrom() > verdict.ordinal()
                || verdict.ordinal() >= records
                || present.get(ordinal)) {
            return false;
        }
        if (verdict.original() != null) {
            int range = ordinal / RANGE;
            if (endOfRange[range] == 0) {
                firstOfRange[range] = spool.size();
            }
            spool.write(ByteBuffer.allocate(PREFIX)
                    .putInt(ordinal)
                    .putInt(json.length)
                    .array());
            spool.write(json);
            endOfRange[range] = spool.size();
        }
        ineligible.set(ordinal, verdict.barred());
        present.set((int) verdict.settlesFrom(), ordinal + 1);

        firstMissing = present.nextClearBit(firstMissing);
        return true;
    }

    int records() {
        return records;
    }

    /** Frees the memory of a set that may have long to wait. */
    void moveToDisk() throws IOException {
        if (spool.size() > LITTLE_MEMORY) {
            Spool inMemory = spool;
            Spool onDisk = new Spool(scratch, LITTLE_MEMORY);
            try {
                inMemory.bytes().feed(onDisk);
            } catch (IOException e) {
                onDisk.close();
                throw e;
            }
            spool = onDisk;
            inMemory.close();
        }
    }

    public boolean isComplete() {
        return firstMissing == records;
    }

    @Override
    public @Nullable Original original(long ordinal) throws IOException {
        if (ordinal / RANGE != loadedRange) {
            load((int) (ordinal / RANGE));
        }
        Verdict verdict = Topic.VERDICTS.decode(loaded.get((int) ordinal));
        return verdict == null ? null : verdict.original();
    }

    private void load(int range) throws IOException {
        loadedRange = -1;
        loaded.clear();
        Bytes spooled = spool.bytes();
        for (long at = firstOfRange[range]; at < endOfRange[range]; ) {
            ByteBuffer prefix = spooled.lend(at, PREFIX);
            int ordinal = prefix.getInt();
            long end = at + PREFIX + prefix.getInt();
            if (ordinal / RANGE == range) {
                loaded.put(ordinal, spooled.slice(at + PREFIX, end).toArray());
            }
            at = end;
        }
        loadedRange = range;
    }

    @Override
    public boolean isIneligibleAsOriginal(long ordinal) {
        return ineligible.get((int) ordinal);
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
