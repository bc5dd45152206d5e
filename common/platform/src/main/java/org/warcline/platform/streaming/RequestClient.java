package org.warcline.platform.streaming;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.context.ServerRequestContext;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.http.server.netty.NettyHttpRequest;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.util.AttributeKey;
import java.io.Closeable;
import java.util.Optional;
import java.util.function.Supplier;
import org.warcline.archive.Holdings;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.ScratchLimit;

/**
 * The client that a thread is working for. Long work asks it whether to go on. Threads are not interrupted for that,
 * since an interrupt closes the file that is being read, and would pass for damage.
 */
public final class RequestClient implements ScratchLimit {
    private static final AttributeKey<RequestClient> OF_CONNECTION =
            AttributeKey.valueOf(RequestClient.class.getName());

    private static final ThreadLocal<RequestClient> OF_THREAD = new ThreadLocal<>();

    private final Channel connection;
    private final ReplyLimits limits;

    private RequestClient(Channel connection, ReplyLimits limits) {
        this.connection = connection;
        this.limits = limits;
    }

    static void attach(Channel connection, ReplyLimits limits) {
        connection.attr(OF_CONNECTION).set(new RequestClient(connection, limits));
    }

    /** Runs the work of a {@link FastRoute}, for which Micronaut has no request. */
    static <T> T workFor(Channel connection, Supplier<T> work) {
        OF_THREAD.set(connection.attr(OF_CONNECTION).get());
        try {
            return work.get();
        } finally {
            OF_THREAD.remove();
        }
    }

    private static Optional<RequestClient> find() {
        return Optional.ofNullable(OF_THREAD.get())
                .or(() -> ServerRequestContext.currentRequest()
                        .map(request -> request instanceof NettyHttpRequest<?> netty
                                ? netty.getChannelHandlerContext()
                                        .channel()
                                        .attr(OF_CONNECTION)
                                        .get()
                                : null));
    }

    /** Only for a route, and for the source of its {@link ReplyPipe}. */
    static RequestClient current() {
        return find().orElseThrow(() -> new IllegalStateException("this thread works for no request"));
    }

    /** A check that throws once the present request's client has gone. In background work it does nothing. */
    public static Runnable presenceCheck() {
        return limit()::requireWanted;
    }

    /** The same as a question, for a library that must not be thrown through. */
    public static boolean hasGone() {
        return find().filter(client -> !client.connection.isOpen()).isPresent();
    }

    /** A collection's scratch folder, under the limits of replies if this thread works for a request. */
    public static Scratch scratch(Holdings holdings) {
        return new Scratch(holdings.scratch().folder(), limit());
    }

    private static ScratchLimit limit() {
        return find().map(ScratchLimit.class::cast).orElse(ScratchLimit.NONE);
    }

    /**
     * Counts its reply as open until the result is closed.
     *
     * @throws org.warcline.platform.errors.RetryLaterException if there are too many of that kind
     */
    Closeable admit(ReplyLimits.Kind kind) {
        return limits.admit(kind);
    }

    /** Runs an action when the connection closes. The result takes that back. */
    Runnable whenGone(Runnable action) {
        ChannelFutureListener listener = closed -> action.run();
        connection.closeFuture().addListener(listener);
        return () -> connection.closeFuture().removeListener(listener);
    }

    @Override
    public void requireWanted() {
        if (!connection.isOpen()) {
            throw new HttpStatusException(HttpStatus.REQUEST_TIMEOUT, "The client has gone.");
        }
    }

    @Override
    public boolean tryMemory(long size) {
        return limits.tryMemory(size);
    }

    @Override
    public void freeMemory(long size) {
        limits.freeMemory(size);
    }

    @Override
    public boolean tryDisk(long size) {
        return limits.tryDisk(size);
    }

    @Override
    public void takeDisk(long size) {
        requireWanted();
        limits.takeDisk(size);
    }

    @Override
    public void freeDisk(long size) {
        limits.freeDisk(size);
    }
}
