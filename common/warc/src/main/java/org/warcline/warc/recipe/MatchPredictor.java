package org.warcline.warc.recipe;

import java.io.IOException;
import java.util.Arrays;
import org.warcline.warc.bytes.Bytes;

/**
 * The matches of a stored member, moved to where they would stand in another record with the same payload. They are a
 * guess at that record's matches, so its recipe needs to list only the differences.
 */
final class MatchPredictor {
    /** So many are parsed at a time. If a member has no more, a second pass over it parses nothing. */
    private static final int BATCH = 1 << 16;

    private final Bytes member;
    final PayloadLayout from;
    final PayloadLayout to;

    private MemberParser parser;
    private long[] starts = new long[1024];
    /** Each a length, shifted by 16, and a distance. */
    private int[] shapes = new int[1024];

    private int size;
    private int next;
    private int batches;
    private boolean isParsed;

    MatchPredictor(Bytes member, PayloadLayout from, PayloadLayout to) throws IOException {
        this.member = member;
        this.from = from;
        this.to = to;
        this.parser = new MemberParser(member);
    }

    /** Where the next match begins, or the largest number if there is none. */
    long start() throws IOException {
        if (next == size && !isParsed) {
            parseBatch();
        }
        return next < size ? starts[next] : Long.MAX_VALUE;
    }

    int length() {
        return shapes[next] >> 16;
    }

    int distance() {
        return shapes[next] & 0xffff;
    }

    void advance() {
        next++;
    }

    /** Passes over the matches that begin before a position, and returns their number. */
    long advanceTo(long position) throws IOException {
        long passed = 0;
        for (; start() < position; passed++) {
            advance();
        }
        return passed;
    }

    void rewind() throws IOException {
        next = 0;
        if (batches > 1) {
            parser = new MemberParser(member);
            size = 0;
            batches = 0;
            isParsed = false;
        }
    }

    private void parseBatch() throws IOException {
        batches++;
        size = 0;
        next = 0;
        while (size < BATCH && !isParsed) {
            if (parser.nextMatch()) {
                add(moved(parser.matchStart), moved(parser.matchStart - parser.matchDistance));
            } else {
                isParsed = !parser.nextBlock();
            }
        }
    }

    private long moved(long position) {
        return to.toRecord(from.toPayload(position));
    }

    private void add(long start, long source) {
        if (start == PayloadLayout.NOWHERE
                || source == PayloadLayout.NOWHERE
                || start - source > MatchSymbols.FARTHEST) {
            return;
        }
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size);
            shapes = Arrays.copyOf(shapes, 2 * size);
        }
        starts[size] = start;
        shapes[size++] = parser.matchLength << 16 | (int) (start - source);
    }
}
