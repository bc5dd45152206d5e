package org.warcline.ingest.submission;

import java.io.IOException;

/** A file ends inside a record, and is not taken while its crawler may still be writing. */
public final class UnfinishedFileException extends IOException {
    private static final long serialVersionUID = 1L;

    UnfinishedFileException() {
        super("it ends inside a record");
    }
}
