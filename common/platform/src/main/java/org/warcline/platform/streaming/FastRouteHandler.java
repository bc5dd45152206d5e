package org.warcline.platform.streaming;

import io.micronaut.core.convert.ConversionService;
import io.micronaut.http.netty.NettyHttpHeaders;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.DateFormatter;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Date;
import java.util.Deque;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Offers one connection's requests to a {@link FastRoute}, and keeps its replies in order with Micronaut's. */
final class FastRouteHandler extends ChannelDuplexHandler {
    private static final Logger LOG = LoggerFactory.getLogger(FastRouteHandler.class);

    /** A request without a body is two messages: its head and its end. */
    private static final int MESSAGES_OF_REQUEST = 2;

    private final FastRoute route;
    private final Executor threads;

    /** The request that the fast route is working on, and all that has come behind it. */
    private final Deque<Object> held = new ArrayDeque<>();

    /** How many of the requests that Micronaut has been given are not yet answered to the end. */
    private int unanswered;

    private boolean isWorking;
    private boolean owesRead;

    FastRouteHandler(FastRoute route, Executor threads) {
        this.route = route;
        this.threads = threads;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        held.add(message);
        dispatch(context);
    }

    private void dispatch(ChannelHandlerContext context) {
        while (!isWorking && !held.isEmpty()) {
            if (unanswered == 0
                    && held.peek() instanceof HttpRequest request
                    && isPlain(request)
                    && context.channel().isWritable()) {
                // The decoder gives the end at once after the head.
                if (held.size() >= MESSAGES_OF_REQUEST) {
                    begin(context, request);
                }
                return;
            }
            passOn(context);
        }
    }

    private boolean isPlain(HttpRequest request) {
        return request.method().equals(HttpMethod.GET)
                && request.uri().startsWith(route.pathStart())
                && request.decoderResult().isSuccess()
                && request.protocolVersion().equals(HttpVersion.HTTP_1_1)
                && HttpUtil.isKeepAlive(request)
                && request.headers().get(HttpHeaderNames.CONTENT_LENGTH, "0").equals("0")
                && !request.headers().contains(HttpHeaderNames.TRANSFER_ENCODING)
                && !request.headers().contains(HttpHeaderNames.EXPECT);
    }

    private void passOn(ChannelHandlerContext context) {
        Object message = held.remove();
        unanswered += message instanceof HttpRequest ? 1 : 0;
        context.fireChannelRead(message);
    }

    private void begin(ChannelHandlerContext context, HttpRequest request) {
        isWorking = true;
        InetAddress peer = ((InetSocketAddress) context.channel().remoteAddress()).getAddress();
        threads.execute(() -> {
            FullHttpResponse reply = null;
            try {
                reply = RequestClient.workFor(context.channel(), () -> answer(request, peer));
            } finally {
                FullHttpResponse result = reply;
                context.executor().execute(() -> finish(context, result));
            }
        });
    }

    private @Nullable FullHttpResponse answer(HttpRequest request, InetAddress peer) {
        try {
            FastRoute.Reply reply = route.answer(
                    request.uri(), new NettyHttpHeaders(request.headers(), ConversionService.SHARED), peer);
            return reply == null ? null : toHttp(reply);
        } catch (IOException | RuntimeException e) {
            LOG.trace("A request is left to its route", e);
            return null;
        }
    }

    /** Its headers are those of a {@link StreamedBody}. */
    private static FullHttpResponse toHttp(FastRoute.Reply reply) {
        FullHttpResponse response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1, HttpResponseStatus.OK, Unpooled.wrappedBuffer(reply.body()));
        String now = DateFormatter.format(Date.from(Instant.now()));
        response.headers()
                .add(HttpHeaderNames.CONTENT_TYPE, reply.mediaType())
                .addInt(HttpHeaderNames.CONTENT_LENGTH, reply.body().length)
                .add(HttpHeaderNames.DATE, now)
                .add(HttpHeaderNames.LAST_MODIFIED, now)
                .add(HttpHeaderNames.EXPIRES, now);
        StreamedBody.HEADERS.forEach(response.headers()::add);
        return response;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the connection.
    private void finish(ChannelHandlerContext context, @Nullable FullHttpResponse reply) {
        isWorking = false;
        if (!context.channel().isOpen()) {
            return;
        }
        boolean hasMore = reply == null || held.size() > MESSAGES_OF_REQUEST;
        if (reply == null) {
            passOn(context);
        } else {
            for (int message = 0; message < MESSAGES_OF_REQUEST; message++) {
                ReferenceCountUtil.release(held.remove());
            }
            context.writeAndFlush(reply);
        }
        if (hasMore) {
            dispatch(context);
            context.fireChannelReadComplete();
        }
        if (owesRead) {
            owesRead = false;
            read(context);
        }
    }

    /** A client that sends requests ahead must not fill the memory with them. */
    @Override
    public void read(ChannelHandlerContext context) {
        if (held.size() > MESSAGES_OF_REQUEST) {
            owesRead = true;
        } else {
            context.read();
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // It is the caller's promise.
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        boolean isInterim = message instanceof HttpResponse response
                && response.status().codeClass() == HttpStatusClass.INFORMATIONAL;
        unanswered -= message instanceof LastHttpContent && !isInterim ? 1 : 0;
        context.write(message, promise);
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        held.forEach(ReferenceCountUtil::release);
        held.clear();
    }
}
