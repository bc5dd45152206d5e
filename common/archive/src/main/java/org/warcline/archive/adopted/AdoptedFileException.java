package org.warcline.archive.adopted;

import java.io.IOException;
import org.warcline.warc.compression.UndecodableException;

/** An adopted file is not what it was when it was adopted. That counts as damage. */
public final class AdoptedFileException extends IOException {
    private static final long serialVersionUID = 1L;

    /** @param fault completes a sentence that begins with the file */
    AdoptedFileException(String location, String fault) {
        super(
                "The adopted file %s %s. Put it back as it was or, if it has moved, run adopt --moved"
                        .formatted(location, fault),
                new UndecodableException(fault));
    }
}
