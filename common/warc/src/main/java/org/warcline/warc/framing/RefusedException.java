package org.warcline.warc.framing;

import java.io.IOException;

/** A file is not taken at all. The message gives the cause and the remedy; the caller knows the file's name. */
public class RefusedException extends IOException {
    private static final long serialVersionUID = 1L;

    public RefusedException(String causeAndRemedy) {
        super(causeAndRemedy);
    }

    /** The file holds more than a limit once it is uncompressed. */
    public static final class TooLargeException extends RefusedException {
        private static final long serialVersionUID = 1L;

        private TooLargeException(String causeAndRemedy) {
            super(causeAndRemedy);
        }
    }

    public static RefusedException tooLarge(long limit) {
        return new TooLargeException("it holds more than " + limit
                + " bytes once uncompressed. If that is expected, raise the setting ingest.max-uncompressed-size.");
    }
}
