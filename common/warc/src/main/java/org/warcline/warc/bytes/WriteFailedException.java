package org.warcline.warc.bytes;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;

/** A write has failed. The system's own message, such as "No space left on device", does not say on which disk. */
public final class WriteFailedException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String folder;

    private WriteFailedException(Path folder, IOException cause) {
        super("writing in " + folder + " failed: " + cause.getMessage(), cause);
        this.folder = folder.toString();
    }

    /** Keeps an interruption, which is no fault of the disk, as it is. */
    public static IOException in(Path folder, IOException cause) {
        return cause instanceof ClosedChannelException || cause instanceof InterruptedIOException
                ? cause
                : new WriteFailedException(folder, cause);
    }

    public String folder() {
        return folder;
    }
}
