package org.warcline.platform.http;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;

/** Keeps back what a process of the first release would mishandle, until no such process is left. */
public interface UpgradeCheck {
    boolean isFinished() throws IOException;

    /** For work that has another way to go, and must not fail because Kafka is away. */
    default boolean isSurelyFinished() {
        try {
            return isFinished();
        } catch (IOException unknown) {
            return false;
        }
    }

    /** Refuses a request with 409 until then. */
    default void require(String what) throws IOException {
        if (!isFinished()) {
            throw new HttpStatusException(
                    HttpStatus.CONFLICT,
                    what
                            + " needs every service to be upgraded, and one of an older release is still running. Finish the upgrade first.");
        }
    }
}
