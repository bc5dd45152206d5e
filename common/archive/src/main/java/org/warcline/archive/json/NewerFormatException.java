package org.warcline.archive.json;

import com.google.common.base.Throwables;

/** Something was written by a later release. It is not damaged, so it must not be skipped as if it were. */
public final class NewerFormatException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    public NewerFormatException(int version) {
        super("it has format version %d and this release reads up to %d, so upgrade Warcline"
                .formatted(version, Versioned.VERSION));
    }

    public static boolean caused(Throwable failure) {
        return Throwables.getRootCause(failure) instanceof NewerFormatException;
    }
}
