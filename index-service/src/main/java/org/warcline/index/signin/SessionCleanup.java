package org.warcline.index.signin;

import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import org.warcline.platform.security.Sessions;
import org.warcline.platform.settings.loading.ProcessRole;

/** Removes from the store the sessions that nobody has ended. */
@Singleton
@Requires(env = ProcessRole.CONTINUOUS)
final class SessionCleanup {
    private final Sessions sessions;

    SessionCleanup(Sessions sessions) {
        this.sessions = sessions;
    }

    @Scheduled(initialDelay = "10m", fixedDelay = "6h")
    void run() throws IOException {
        sessions.removeExpired();
    }
}
