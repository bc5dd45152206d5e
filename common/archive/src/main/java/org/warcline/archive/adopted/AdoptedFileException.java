package org.warcline.archive.adopted;

import com.google.common.base.Throwables;
import java.io.IOException;
import org.warcline.warc.compression.UndecodableException;

/** An adopted file is not what it was when it was adopted. That counts as damage. */
public final class AdoptedFileException extends IOException {
    private static final long serialVersionUID = 1L;

    static final String MISSING = "is missing";

    private final boolean isMissing;

    /** @param fault completes a sentence that begins with the file */
    AdoptedFileException(String location, String fault) {
        super(
                "The adopted file %s %s. Put it back as it was or, if it has moved, run adopt --moved"
                        .formatted(location, fault),
                new UndecodableException(fault));
        this.isMissing = fault.equals(MISSING);
    }

    /** Whether a failure comes from an adopted file that is no longer at its location. */
    public static boolean causedByMissingFile(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof AdoptedFileException adopted && adopted.isMissing);
    }
}
