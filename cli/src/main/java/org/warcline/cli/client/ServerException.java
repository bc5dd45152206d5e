package org.warcline.cli.client;

import java.io.IOException;

/** The server's own word on why it would not do something. */
public final class ServerException extends IOException {
    private static final long serialVersionUID = 1L;

    private final int status;

    ServerException(int status, String message) {
        super(message);
        this.status = status;
    }

    /** Whether it concerns one submitted file, so that the others can go on. */
    public boolean isRefusal() {
        return status == 422 || status == 413;
    }

    boolean isNotFound() {
        return status == 404;
    }

    boolean isPassing() {
        return status == 502 || status == 503 || status == 504;
    }
}
