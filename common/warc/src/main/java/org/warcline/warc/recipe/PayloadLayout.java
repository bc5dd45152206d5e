package org.warcline.warc.recipe;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.revisit.ChunkLayout;
import org.warcline.warc.revisit.Skeleton;

/** Where the bytes of a payload stand in an uncompressed record: after its heads, and between its chunk lines. */
final class PayloadLayout {
    static final long NOWHERE = -1;

    /** With these limits, no position overflows. */
    private static final long LARGEST = 1L << 44;

    private static final int MOST_RUNS = 1 << 18;

    /** Some chunks in a row that have one size, each after a size line of one length, and before CRLF. */
    record Run(long count, long lineLength, long size) {
        long stride() {
            return lineLength + size + 2;
        }
    }

    private final long bodyStart;
    private final List<Run> runs;
    private final long[] inRecord;
    private final long[] inPayload;

    /** @param runs none if the payload is not chunked */
    PayloadLayout(long bodyStart, List<Run> runs) {
        this.bodyStart = bodyStart;
        this.runs = runs;
        this.inRecord = new long[runs.size() + 1];
        this.inPayload = new long[runs.size() + 1];
        inRecord[0] = bodyStart;
        for (int i = 0; i < runs.size(); i++) {
            inRecord[i + 1] = inRecord[i] + runs.get(i).count * runs.get(i).stride();
            inPayload[i + 1] = inPayload[i] + runs.get(i).count * runs.get(i).size;
        }
    }

    /** The layout of a record, for its comparison with another. Chunks that are the same in both can be ignored. */
    static PayloadLayout of(Skeleton record, Skeleton other) {
        ChunkLayout chunks = record.chunks();
        List<Run> runs = new ArrayList<>();
        if (chunks != null
                && other.chunks() != null
                && !chunks.lines().equals(other.chunks().lines())) {
            for (String run : chunks.lines()) {
                String line = ChunkLayout.lineOf(run);
                runs.add(new Run(ChunkLayout.countOf(run), line.length() + 2L, ChunkLayout.sizeOf(line)));
            }
        }
        return new PayloadLayout(
                (long) record.header().length() + record.httpHead().length(), runs);
    }

    /** {@link #NOWHERE} for a byte of the heads or the framing. */
    long toPayload(long position) {
        if (runs.isEmpty() || position < bodyStart) {
            return Math.max(NOWHERE, position - bodyStart);
        }
        int at = lastUpTo(inRecord, position);
        if (at == runs.size()) {
            return NOWHERE;
        }
        Run run = runs.get(at);
        long within = (position - inRecord[at]) % run.stride() - run.lineLength;
        return within < 0 || within >= run.size
                ? NOWHERE
                : inPayload[at] + (position - inRecord[at]) / run.stride() * run.size + within;
    }

    long toRecord(long payloadPosition) {
        if (payloadPosition == NOWHERE) {
            return NOWHERE;
        }
        if (runs.isEmpty()) {
            return bodyStart + payloadPosition;
        }
        int at = lastUpTo(inPayload, payloadPosition);
        if (at == runs.size()) {
            return NOWHERE;
        }
        Run run = runs.get(at);
        long past = payloadPosition - inPayload[at];
        return inRecord[at] + past / run.size * run.stride() + run.lineLength + past % run.size;
    }

    private static int lastUpTo(long[] starts, long position) {
        int found = Arrays.binarySearch(starts, position);
        return found >= 0 ? found : -found - 2;
    }

    void write(Sink out) throws IOException {
        Varints.write(bodyStart, out);
        Varints.write(runs.size(), out);
        for (Run run : runs) {
            Varints.write(run.count, out);
            Varints.write(run.lineLength, out);
            Varints.write(run.size, out);
        }
    }

    static PayloadLayout read(InputStream in) throws IOException {
        long bodyStart = Varints.read(in, LARGEST);
        List<Run> runs = new ArrayList<>();
        for (long left = Varints.read(in, MOST_RUNS); left > 0; left--) {
            Run run = new Run(Varints.read(in, LARGEST), Varints.read(in, LARGEST), Varints.read(in, LARGEST));
            if (run.count == 0 || run.size == 0 || run.count > LARGEST / run.stride()) {
                throw new UndecodableException("the recipe has chunks that cannot be");
            }
            runs.add(run);
        }
        return new PayloadLayout(bodyStart, runs);
    }
}
