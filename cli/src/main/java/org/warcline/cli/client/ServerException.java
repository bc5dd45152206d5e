package org.warcline.cli.client;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** The server's own word on why it would not do something. */
public final class ServerException extends IOException {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final int retrySeconds;

    ServerException(int status, String message, int retrySeconds) {

        super(message);
        this.status = status;
        this.retrySeconds = retrySeconds;
    }

    /** Whether it concerns one submitted file, so that the others can go on. */
    public boolean isRefusal() {
        return status == 422 || status == 413;
    }

    /** For how long the server asks to be left alone, if it expects to have room soon. */
    public Optional<Duration> shortWait() {
        return status == 503 && retrySeconds >= 0 && retrySeconds <= 60
                ? Optional.of(Duration.ofSeconds(retrySeconds))
                : Optional.empty();
    }

    public boolean isNotFound() {
        return status == 404;
    }

    public boolean isForbidden() {
        return status == 403;
    }

    boolean isPassing() {
        return status == 502 || status == 504 || (status == 503 && retrySeconds <= 60);
    }
}
