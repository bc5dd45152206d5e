package org.warcline.platform.streaming;

import static java.util.Objects.requireNonNull;

import io.micronaut.context.BeanProvider;
import io.micronaut.context.event.BeanCreatedEvent;
import io.micronaut.context.event.BeanCreatedEventListener;
import io.micronaut.http.server.netty.NettyServerCustomizer;
import io.netty.channel.Channel;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.settings.Settings;

/** Gives each connection its {@link RequestClient} and its {@link StallTimeout}. */
@Singleton
final class ConnectionSetup implements BeanCreatedEventListener<NettyServerCustomizer.Registry> {
    private final BeanProvider<Settings> settings;

    ConnectionSetup(BeanProvider<Settings> settings) {
        this.settings = settings;
    }

    @Override
    public NettyServerCustomizer.Registry onCreated(BeanCreatedEvent<NettyServerCustomizer.Registry> created) {
        created.getBean()
                .register(new Installer(
                        ReplyLimits.of(settings.get()),
                        settings.get().replies().stallTimeout().duration(),
                        null));
        return created.getBean();
    }

    private record Installer(
            ReplyLimits limits,
            Optional<Duration> timeout,
            @Nullable Channel connection) implements NettyServerCustomizer {
        @Override
        public NettyServerCustomizer specializeForChannel(Channel channel, ChannelRole role) {
            return new Installer(limits, timeout, channel);
        }

        @Override
        public void onStreamPipelineBuilt() {
            Channel channel = requireNonNull(connection);
            RequestClient.attach(channel, limits);
            timeout.ifPresent(time -> channel.pipeline().addFirst("stall-timeout", new StallTimeout(time)));
        }
    }
}
