package org.warcline.platform.http;

import com.google.common.net.HostAndPort;
import io.micronaut.context.event.ApplicationEventListener;
import io.micronaut.runtime.server.event.ServerStartupEvent;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.List;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.ProcessRole;

/** Tells what the links to this deployment begin with, where there is no request to go by. */
@Singleton
public final class AnnouncedUrl implements ApplicationEventListener<ServerStartupEvent> {
    private final Settings settings;
    private final ProcessRole role;
    private volatile int port;

    AnnouncedUrl(Settings settings, ProcessRole role) {
        this.settings = settings;
        this.role = role;
        this.port = settings.port();
    }

    @Override
    public void onApplicationEvent(ServerStartupEvent started) {
        port = started.getSource().getPort();
    }

    /** Empty if it is not known, which leaves paths from the root. A command's own server is gone before anybody could use it. */
    public String get() {
        boolean servesHere = role.services().contains("index")
                && role.continuous()
                && port > 0
                && !List.of("0.0.0.0", "::", "[::]").contains(settings.host());
        return settings.publicUrl()
                .map(URI::toString)
                .orElseGet(() -> servesHere ? "http://" + HostAndPort.fromParts(settings.host(), port) : "");
    }
}
