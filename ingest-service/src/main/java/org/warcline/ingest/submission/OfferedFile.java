package org.warcline.ingest.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/**
 * What the sender says about a file that is being submitted.
 *
 * @param source where it comes from, if not from an upload
 * @param checksum what its bytes must have
 * @param mayBeUnfinished whether a last record that is cut means that it is still being written, and must wait
 * @param isChecksumOurs whether Warcline took the checksum itself, so that it is no evidence from the sender
 * @param attachedTo as {@code Accepted} has it
 */
public record OfferedFile(
        String name,
        boolean derive,
        @Nullable String source,
        @Nullable Digest checksum,
        boolean mayBeUnfinished,
        boolean isChecksumOurs,
        @Nullable String attachedTo) {
    private static final int LONGEST_NAME = 255;

    public OfferedFile(
            String name, boolean derive, @Nullable String source, @Nullable Digest checksum, boolean mayBeUnfinished) {
        this(name, derive, source, checksum, mayBeUnfinished, false);
    }

    public OfferedFile(
            String name,
            boolean derive,
            @Nullable String source,
            @Nullable Digest checksum,
            boolean mayBeUnfinished,
            boolean isChecksumOurs) {
        this(name, derive, source, checksum, mayBeUnfinished, isChecksumOurs, null);
    }

    /** The checksum as it goes on record: the algorithm, a colon, and hex digits. */
    @Nullable
    String suppliedChecksum() {
        return checksum == null || isChecksumOurs
                ? null
                : Ascii.toLowerCase(checksum.algorithm()).replace("-", "") + ":" + checksum.hex();
    }

    public static OfferedFile from(String source, String name, @Nullable Digest checksum) {
        return new OfferedFile(name, true, source, checksum, false);
    }

    /** The last part of a path, as a name that a file can have. */
    public static String nameIn(@Nullable String path) {
        String name = CharMatcher.is('/')
                .trimTrailingFrom(Strings.nullToEmpty(path))
                .replaceFirst("(?s).*/", "")
                .replace('\0', '_');
        while (name.getBytes(UTF_8).length > LONGEST_NAME) {
            name = name.substring(name.offsetByCodePoints(0, 1));
        }
        return name.matches("\\.{0,2}") ? "index" : name;
    }

    /** What a concern about it is filed under. */
    String subject() {
        return requireNonNullElse(source, name);
    }

    /** A name is given back by restore, so it must be one that a file can have. */
    void checkName() throws RefusedException {
        if (!name.equals(nameIn(name))) {
            throw new RefusedException("that is no file name. Give a name of up to 255 bytes, without folders.");
        }
    }
}
