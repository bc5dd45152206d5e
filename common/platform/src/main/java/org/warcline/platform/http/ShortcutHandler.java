package org.warcline.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.security.Access;

/** Offers the requests of one connection to a {@link Shortcut}, and passes the others on to Micronaut. */
final class ShortcutHandler extends ChannelDuplexHandler {
    private static final int MOST_PARAMETERS = 1024;
    private static final CharMatcher USUAL =
            CharMatcher.inRange('$', '~').or(CharMatcher.is('!')).precomputed();

    private static final DefaultHttpHeadersFactory OURS =
            DefaultHttpHeadersFactory.headersFactory().withValidation(false);

    private final Shortcut shortcut;
    private final Access access;

    /** Replies must keep the order of their requests, so there is no shortcut while Micronaut owes one. */
    private int owed;

    private boolean answered;

    ShortcutHandler(Shortcut shortcut, Access access) {
        this.shortcut = shortcut;
        this.access = access;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest request) {
            Shortcut.Answer answer =
                    owed == 0 && context.channel().isWritable() && isPlain(request) ? ask(request) : null;
            answered = answer != null;
            if (answer == null) {
                owed++;
            } else {
                context.writeAndFlush(reply(answer)).addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
            }
        }
        if (answered) {
            ReferenceCountUtil.release(message);
        } else {
            context.fireChannelRead(message);
        }
    }

    private boolean isPlain(HttpRequest request) {
        return request.method().equals(HttpMethod.GET)
                && request.uri().startsWith(shortcut.prefix())
                && request.decoderResult().isSuccess()
                && request.protocolVersion().equals(HttpVersion.HTTP_1_1)
                && HttpUtil.isKeepAlive(request)
                && !request.headers().contains(HttpHeaderNames.CONTENT_LENGTH)
                && !request.headers().contains(HttpHeaderNames.TRANSFER_ENCODING)
                // A client should not send these, and Micronaut has its own way of mending them.
                && USUAL.matchesAllOf(request.uri());
    }

    private Shortcut.@Nullable Answer ask(HttpRequest request) {
        try {
            QueryStringDecoder uri = new QueryStringDecoder(request.uri(), UTF_8, true, MOST_PARAMETERS, true);
            HttpHeaders headers = request.headers();
            return access.decide(Access.Request.of("GET", uri.rawPath(), headers::get), shortcut::isPublic)
                            instanceof Access.Granted
                    ? shortcut.answer(uri.rawPath(), new Parameters(uri.parameters()))
                    : null;
        } catch (IOException | RuntimeException forTheRoute) {
            return null;
        }
    }

    private static FullHttpResponse reply(Shortcut.Answer answer) {
        FullHttpResponse reply = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                HttpResponseStatus.OK,
                Unpooled.wrappedBuffer(answer.body()),
                OURS.newHeaders(),
                EmptyHttpHeaders.INSTANCE);
        reply.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, answer.mediaType())
                .setInt(HttpHeaderNames.CONTENT_LENGTH, answer.body().length)
                .set(HttpHeaderNames.CACHE_CONTROL, "no-cache")
                .set("X-Content-Type-Options", "nosniff");
        return reply;
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) throws Exception {
        boolean interim =
                message instanceof HttpResponse response && response.status().code() < 200;
        owed -= message instanceof LastHttpContent && !interim ? 1 : 0;
        super.write(context, message, promise);
    }
}
