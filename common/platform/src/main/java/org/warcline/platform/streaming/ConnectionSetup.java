package org.warcline.platform.streaming;

import static java.util.Objects.requireNonNull;

import io.micronaut.context.BeanProvider;
import io.micronaut.context.event.BeanCreatedEvent;
import io.micronaut.context.event.BeanCreatedEventListener;
import io.micronaut.http.netty.channel.ChannelPipelineCustomizer;
import io.micronaut.http.server.netty.NettyServerCustomizer;
import io.micronaut.scheduling.TaskExecutors;
import io.netty.channel.Channel;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.settings.Settings;

/** Gives each connection its {@link RequestClient}, its {@link StallTimeout}, and the service's {@link FastRoute}. */
@Singleton
final class ConnectionSetup implements BeanCreatedEventListener<NettyServerCustomizer.Registry> {
    private static final long LONGEST_QUEUE_MILLIS = 10;

    private final BeanProvider<Settings> settings;
    private final BeanProvider<FastRoute> fastRoute;
    private final BeanProvider<ExecutorService> threads;

    ConnectionSetup(
            BeanProvider<Settings> settings,
            BeanProvider<FastRoute> fastRoute,
            @Named(TaskExecutors.BLOCKING) BeanProvider<ExecutorService> threads) {
        this.settings = settings;
        this.fastRoute = fastRoute;
        this.threads = threads;
    }

    @Override
    public NettyServerCustomizer.Registry onCreated(BeanCreatedEvent<NettyServerCustomizer.Registry> created) {
        ReplyLimits limits = ReplyLimits.of(settings.get());
        Optional<Duration> timeout = settings.get().replies().stallTimeout().duration();
        Optional<FastRoute> route = fastRoute.find(null);
        Executor routeThreads = new ShortTaskExecutor(
                threads.get(),
                Math.max(1, Runtime.getRuntime().availableProcessors() / 2),
                CompletableFuture.delayedExecutor(LONGEST_QUEUE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run));
        Consumer<Channel> setUp = channel -> {
            RequestClient.attach(channel, limits);
            timeout.ifPresent(time -> channel.pipeline().addFirst("stall-timeout", new StallTimeout(time)));
            route.ifPresent(fast -> channel.pipeline()
                    .addBefore(
                            ChannelPipelineCustomizer.HANDLER_MICRONAUT_INBOUND,
                            "fast-route",
                            new FastRouteHandler(fast, routeThreads)));
        };
        created.getBean().register(new Installer(setUp, null));
        return created.getBean();
    }

    private record Installer(
            Consumer<Channel> setUp, @Nullable Channel connection) implements NettyServerCustomizer {
        @Override
        public NettyServerCustomizer specializeForChannel(Channel channel, ChannelRole role) {
            return new Installer(setUp, channel);
        }

        @Override
        public void onStreamPipelineBuilt() {
            setUp.accept(requireNonNull(connection));
        }
    }
}
