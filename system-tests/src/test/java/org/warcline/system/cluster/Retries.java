package org.warcline.system.cluster;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;

/** Asks a cluster that is partly down. It asks seldom, because the cluster needs the processors. */
final class Retries {
    private Retries() {}

    static void until(String what, Callable<Boolean> condition) {
        Awaitility.await(what)
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofSeconds(1))
                .atMost(Duration.ofMinutes(6))
                .ignoreExceptionsInstanceOf(IOException.class)
                .until(condition);
    }
}
