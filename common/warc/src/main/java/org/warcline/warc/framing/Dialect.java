package org.warcline.warc.framing;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.record.WarcRecord;

/** One way of writing the header that comes before a block. */
interface Dialect {

    /** The dialect of the record that surely begins at a position. */
    static Optional<Dialect> of(Bytes bytes, long at) throws IOException {
        for (Dialect dialect : List.of(new WarcDialect(), new DraftDialect(), new ArcDialect())) {
            if (dialect.surelyStartsAt(bytes, at)) {
                return Optional.of(dialect);
            }
        }
        return Optional.empty();
    }

    /** Whether a record begins where one is expected: in the dialect so far, or surely in another. */
    static boolean follows(@Nullable Dialect soFar, Bytes bytes, long at) throws IOException {
        return (soFar != null && soFar.startsAt(bytes, at)) || of(bytes, at).isPresent();
    }

    /** The header at a position where a record is expected, or null if there is none. */
    @Nullable
    Opening open(Bytes bytes, long at) throws IOException;

    /** A cheap test, for a position where a record is expected. */
    default boolean startsAt(Bytes bytes, long at) throws IOException {
        return surelyStartsAt(bytes, at);
    }

    /** A strict test, for searching through bytes that may be anything. */
    boolean surelyStartsAt(Bytes bytes, long at) throws IOException;

    /** What follows a block. */
    default String trailer() {
        return WarcRecord.TRAILER;
    }

    /** Whether records must be written anew as WARC 1.1. */
    default boolean migrates() {
        return true;
    }

    /** A header that has been read. */
    interface Opening {
        /** Such as {@code WARC/1.0} or {@code ARC/1}. */
        String format();

        long blockStart();

        /** Where the header says that the block ends, in each reading of it; none if it does not say. */
        List<Long> blockEnds();

        /** Whether writers disagree so much on this length that a wrong one is no damage. */
        default boolean lengthIsLoose() {
            return false;
        }

        WarcRecord record(Bytes block, Migration migration) throws IOException;
    }

    /** What a record needs in order to be written anew. */
    interface Migration {
        /** The same ID whenever the same file is migrated. */
        String recordId();

        /** The WARC-Date for a date of up to 14 digits, or a stand-in with a finding. */
        String date(String digits) throws IOException;
    }
}
