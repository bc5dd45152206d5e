package org.warcline.index.replay.files;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.WarcRecord;

/** The part of a file that a Range header asks for (RFC 9110, section 14). It is empty if none of it exists. */
record ByteRange(long start, long end) {
    private static final Pattern ONE_RANGE = Pattern.compile("(?i)bytes=(\\d*)-(\\d*)");

    /** Empty if the header is to be ignored: it is absent, malformed, or asks for several ranges. */
    static Optional<ByteRange> parse(@Nullable String header, long size) {
        Matcher range = ONE_RANGE.matcher(requireNonNullElse(header, "").trim());
        if (!range.matches() || (range.group(1).isEmpty() && range.group(2).isEmpty())) {
            return Optional.empty();
        }
        if (range.group(1).isEmpty()) {
            return Optional.of(new ByteRange(size - Math.min(size, number(range.group(2))), size));
        }
        long first = number(range.group(1));
        long last = number(range.group(2));
        return last < first
                ? Optional.empty()
                : Optional.of(new ByteRange(Math.min(first, size), Math.min(last + 1, size)));
    }

    /** What is absent or too large to count lies beyond any file. */
    private static long number(String digits) {
        return WarcRecord.number(digits).orElse(1L << 61);
    }
}
