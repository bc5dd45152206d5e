package org.warcline.archive.json;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.util.Optional;

/** Something was written by a later release. It is not damaged, so it must not be skipped as if it were. */
public final class NewerFormatException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    public NewerFormatException(int version) {
        this(version, Versioned.VERSION);
    }

    /** For a format that has versions of its own. */
    public NewerFormatException(int version, int latestKnown) {
        super("it has format version %d and this release reads up to %d, so upgrade Warcline"
                .formatted(version, latestKnown));
    }

    /** For JSON that could not be read: a later format may well lack what this one requires. */
    public static Optional<NewerFormatException> of(byte[] json) {
        return of(json, Versioned.VERSION);
    }

    /** The same for a format that has versions of its own. */
    public static Optional<NewerFormatException> of(byte[] json, int latestKnown) {
        try {
            int version = Json.MAPPER.readTree(json).path("formatVersion").asInt();
            return version > latestKnown
                    ? Optional.of(new NewerFormatException(version, latestKnown))
                    : Optional.empty();
        } catch (IOException noJson) {
            return Optional.empty();
        }
    }

    public static boolean caused(Throwable failure) {
        return Throwables.getRootCause(failure) instanceof NewerFormatException;
    }
}
