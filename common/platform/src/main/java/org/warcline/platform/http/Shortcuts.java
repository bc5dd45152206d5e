package org.warcline.platform.http;

import static java.util.Objects.requireNonNull;

import io.micronaut.context.BeanProvider;
import io.micronaut.context.event.BeanCreatedEvent;
import io.micronaut.context.event.BeanCreatedEventListener;
import io.micronaut.http.netty.channel.ChannelPipelineCustomizer;
import io.micronaut.http.server.netty.NettyServerCustomizer;
import io.netty.channel.Channel;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.security.Access;

/** Puts the service's {@link Shortcut}, if it has one, into each connection. */
@Singleton
final class Shortcuts implements BeanCreatedEventListener<NettyServerCustomizer.Registry> {
    private final BeanProvider<Shortcut> shortcut;
    private final BeanProvider<Access> access;

    Shortcuts(BeanProvider<Shortcut> shortcut, BeanProvider<Access> access) {
        this.shortcut = shortcut;
        this.access = access;
    }

    @Override
    public NettyServerCustomizer.Registry onCreated(BeanCreatedEvent<NettyServerCustomizer.Registry> created) {
        shortcut.ifPresent(present -> created.getBean().register(new Installer(present, access.get(), null)));
        return created.getBean();
    }

    private record Installer(
            Shortcut shortcut, Access access, @Nullable Channel connection) implements NettyServerCustomizer {
        @Override
        public NettyServerCustomizer specializeForChannel(Channel channel, ChannelRole role) {
            return new Installer(shortcut, access, channel);
        }

        @Override
        public void onStreamPipelineBuilt() {
            requireNonNull(connection)
                    .pipeline()
                    .addAfter(
                            ChannelPipelineCustomizer.HANDLER_HTTP_SERVER_CODEC,
                            "shortcut",
                            new ShortcutHandler(shortcut, access));
        }
    }
}
