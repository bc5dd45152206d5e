package org.warcline.warc.finding;

import com.google.common.base.Ascii;
import java.util.stream.Stream;

/** Every kind of thing that can be found wrong with a file, and what to do about it. */
public enum Fault {
    BAD_COMPRESSION(Severity.DAMAGE, Remedy.ANOTHER_COPY),
    JUNK(Severity.DAMAGE, Remedy.ANOTHER_COPY),
    CUT_RECORD(Severity.DAMAGE, Remedy.ANOTHER_COPY),
    WRONG_LENGTH(
            Severity.DAMAGE,
            "The archive copy has the true length and originals/ has the file as it came. Check that the capture replays."),
    HEADER_TOO_LARGE(Severity.DAMAGE, "The record is kept in originals/ only. Shorten its header and submit it again."),
    BAD_PACKAGE_ENTRY(
            Severity.DAMAGE,
            "The package is kept in originals/. Unpack the entry from a sound copy and submit it by itself."),
    FALSE_BLOCK_DIGEST(Severity.WARNING, Remedy.COMPARE),
    FALSE_PAYLOAD_DIGEST(Severity.WARNING, Remedy.COMPARE),
    UNREADABLE_DIGEST(
            Severity.WARNING,
            "The record is stored as it came, unchecked. Have the crawler write SHA-1, SHA-256 or BLAKE3, in Base32 or hex."),
    IRREGULAR_TRAILER(
            Severity.WARNING, "The archive copy has the standard ending, and restore gives back the original one."),
    BAD_DATE(
            Severity.WARNING,
            "The record is indexed under the date of the one before it. Have the crawler's clock and format checked."),
    MISSING_FIELD(Severity.WARNING, "The record is stored as it came, but replay tools may not find it."),
    UNRESOLVED_REVISIT(Severity.WARNING, "Submit the file that holds the original to this collection."),
    INCOMPLETE_SEGMENTS(Severity.WARNING, "Submit the files that hold the other segments to this collection."),
    CHUNKED_DIGEST(Severity.NOTE, "None is needed: many crawlers compute the digest so."),
    PADDING(Severity.NOTE, "None is needed.");

    private static final class Remedy {
        static final String ANOTHER_COPY =
                "The records around it are stored and originals/ has the file as it came. Submit a sound copy if there is one.";
        static final String ADOPTED =
                "What can be read of the adopted file is served. Keep the file, and submit a sound copy if there is one.";
        static final String COMPARE =
                "The record is stored as it came. If the crawler is not known for this fault, compare the file with another copy.";
    }

    private final Severity severity;
    private final String remedy;

    Fault(Severity severity, String remedy) {
        this.severity = severity;
        this.remedy = remedy;
    }

    /** The name in receipts. They hold text, so that an older reader can show a newer code. */
    public String code() {
        return Ascii.toLowerCase(name()).replace('_', '-');
    }

    /** Whether a finding is about the record that the framer hands over next, and not about bytes between records. */
    public static boolean concernsRecord(Finding finding) {
        return Stream.of(BAD_COMPRESSION, JUNK, CUT_RECORD, HEADER_TOO_LARGE, BAD_PACKAGE_ENTRY, PADDING)
                .noneMatch(fault -> fault.code().equals(finding.code()));
    }

    /** The same with a remedy that suits an adopted file, which originals/ does not have. */
    public static Finding inAdoptedFile(Finding finding) {
        return finding.severity() == Severity.DAMAGE
                ? new Finding(finding.code(), finding.severity(), finding.at(), finding.cause(), Remedy.ADOPTED)
                : finding;
    }

    public Finding at(Span span, String cause) {
        return new Finding(code(), severity, span, ControlCharacters.escape(Ascii.truncate(cause, 500, "...")), remedy);
    }
}
