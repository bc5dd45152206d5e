package org.warcline.cli.client;

import java.io.InterruptedIOException;
import java.time.Duration;

/** Pauses between looks at something: briefly at first, so that quick work is seen to be quick. */
public final class PollingDelay {
    private final long start = System.nanoTime();

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    public void pause() throws InterruptedIOException {
        try {
            Thread.sleep(Math.min(250, 25 + elapsed().toMillis() / 20));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
