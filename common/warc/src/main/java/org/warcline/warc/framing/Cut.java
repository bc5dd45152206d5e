package org.warcline.warc.framing;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.warcline.warc.bytes.Bytes;

/**
 * Where a record ends, and how sure that is.
 *
 * @param next where the bytes after the record and its trailer begin
 */
record Cut(Fit fit, long blockEnd, long next) {
    private static final int LONGEST_TRAILER = 1024;

    enum Fit {
        /** The stated length leads to the next record, or to the end. */
        EXACT,
        /** The stated length leads to a trailer, but no record follows it. */
        BEFORE_JUNK,
        /** The stated length is wrong, and the record ends where the next begins. */
        MENDED,
        /** The record stops before its end. */
        BROKEN
    }

    static Cut of(Run run, Dialect dialect, Dialect.Opening opening) throws IOException {
        Bytes bytes = run.bytes();
        Cut best = null;
        for (long end : opening.blockEnds()) {
            long next = skipLineEnds(bytes, end);
            boolean endsWithWhatIsChecked = end <= run.checked() && next >= run.checked();
            if (endsWithWhatIsChecked
                    || next == bytes.size()
                    || (next < bytes.size() && Dialect.follows(dialect, bytes, next))) {
                Cut cut = new Cut(Fit.EXACT, end, endsWithWhatIsChecked ? run.checked() : next);
                best = best == null || cut.hasTrailer(bytes, dialect) ? cut : best;
            }
        }
        if (best != null) {
            return best;
        }
        long next = search(bytes, dialect, opening.blockStart());
        for (long end : opening.blockEnds()) {
            if (bytes.holds(end, dialect.trailer())
                    && !opening.lengthIsLoose()
                    && !swallows(bytes, dialect, next, end)) {
                return new Cut(Fit.BEFORE_JUNK, end, skipLineEnds(bytes, end));
            }
        }
        return mend(run, dialect, opening, next);
    }

    /** A length that is too large may land on a later record's empty line, and so look right. */
    private static boolean swallows(Bytes bytes, Dialect dialect, long next, long end) throws IOException {
        return next < end && dialect.open(bytes, next) != null;
    }

    private static Cut mend(Run run, Dialect dialect, Dialect.Opening opening, long next) throws IOException {
        Bytes bytes = run.bytes();
        long end = next;
        for (String trailer : List.of(dialect.trailer(), "\r\n", "\n\n", "\n")) {
            if (next - trailer.length() >= opening.blockStart() && bytes.holds(next - trailer.length(), trailer)) {
                end = next - trailer.length();
                break;
            }
        }
        boolean statesMore = !opening.blockEnds().isEmpty() && Collections.min(opening.blockEnds()) > next;
        boolean endsAsMeant =
                next - end == dialect.trailer().length() || (end < next && (next < bytes.size() || run.isSealed()));
        return new Cut(statesMore && !endsAsMeant && !opening.lengthIsLoose() ? Fit.BROKEN : Fit.MENDED, end, next);
    }

    /** The next position where a record surely begins, or the end. */
    private static long search(Bytes bytes, Dialect dialect, long from) throws IOException {
        long at = from;
        while (at < bytes.size() && !dialect.surelyStartsAt(bytes, at)) {
            at++;
        }
        return at;
    }

    static long skipLineEnds(Bytes bytes, long from) throws IOException {
        long at = from;
        while (at < from + LONGEST_TRAILER && (bytes.at(at) == '\r' || bytes.at(at) == '\n')) {
            at++;
        }
        return at;
    }

    boolean hasTrailer(Bytes bytes, Dialect dialect) throws IOException {
        return next - blockEnd == dialect.trailer().length() && bytes.holds(blockEnd, dialect.trailer());
    }
}
