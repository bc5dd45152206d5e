package org.warcline.index.store;

/** The index cannot give a whole answer now, and so gives none. */
public final class IndexUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public IndexUnavailableException(String why) {
        super("The index is not available: " + why + ". Try again shortly.");
    }
}
