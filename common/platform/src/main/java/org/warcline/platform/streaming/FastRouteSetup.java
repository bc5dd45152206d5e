package org.warcline.platform.streaming;

import static java.util.Objects.requireNonNull;

import io.micronaut.context.BeanProvider;
import io.micronaut.context.annotation.Requires;
import io.micronaut.context.event.BeanCreatedEvent;
import io.micronaut.context.event.BeanCreatedEventListener;
import io.micronaut.http.netty.channel.ChannelPipelineCustomizer;
import io.micronaut.http.server.netty.NettyServerCustomizer;
import io.micronaut.scheduling.TaskExecutors;
import io.netty.channel.Channel;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;

/** Puts the service's {@link FastRoute} before Micronaut on each connection. */
@Singleton
@Requires(beans = FastRoute.class)
final class FastRouteSetup implements BeanCreatedEventListener<NettyServerCustomizer.Registry> {
    private final BeanProvider<FastRoute> route;
    private final BeanProvider<ExecutorService> threads;

    FastRouteSetup(
            BeanProvider<FastRoute> route, @Named(TaskExecutors.BLOCKING) BeanProvider<ExecutorService> threads) {
        this.route = route;
        this.threads = threads;
    }

    @Override
    public NettyServerCustomizer.Registry onCreated(BeanCreatedEvent<NettyServerCustomizer.Registry> created) {
        created.getBean().register(new Installer(route.get(), threads.get(), null));
        return created.getBean();
    }

    private record Installer(
            FastRoute route,
            ExecutorService threads,
            @Nullable Channel connection) implements NettyServerCustomizer {
        @Override
        public NettyServerCustomizer specializeForChannel(Channel channel, ChannelRole role) {
            return new Installer(route, threads, channel);
        }

        @Override
        public void onStreamPipelineBuilt() {
            requireNonNull(connection)
                    .pipeline()
                    .addBefore(
                            ChannelPipelineCustomizer.HANDLER_MICRONAUT_INBOUND,
                            "fast-route",
                            new FastRouteHandler(route, threads));
        }
    }
}
