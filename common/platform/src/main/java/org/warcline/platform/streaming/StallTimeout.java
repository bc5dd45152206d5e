package org.warcline.platform.streaming;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelOutboundBuffer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Closes a connection whose client takes nothing of a reply that is waiting for it. An idle timeout would also cut
 * uploads and requests that wait for the server, since nothing is written to those either.
 */
final class StallTimeout extends ChannelInboundHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(StallTimeout.class);
    private static final int LOOKS = 4;

    private final Duration timeout;
    private boolean watching;
    private int quietLooks;
    private long progress;

    StallTimeout(Duration timeout) {
        this.timeout = timeout;
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        quietLooks = 0;
        if (!watching && !context.channel().isWritable()) {
            watching = true;
            lookLater(context);
        }
        context.fireChannelWritabilityChanged();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A look at a connection that has closed does nothing.
    private void lookLater(ChannelHandlerContext context) {
        context.executor().schedule(() -> look(context), timeout.toNanos() / LOOKS, TimeUnit.NANOSECONDS);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing more can be done if closing fails.
    private void look(ChannelHandlerContext context) {
        ChannelOutboundBuffer waiting = context.channel().unsafe().outboundBuffer();
        if (waiting == null || context.channel().isWritable()) {
            watching = false;
            return;
        }
        // One large message keeps the connection unwritable while it is being read.
        long now = waiting.currentProgress() - waiting.totalPendingWriteBytes();
        quietLooks = now == progress ? quietLooks + 1 : 1;
        progress = now;
        if (quietLooks <= LOOKS) {
            lookLater(context);
            return;
        }
        LOG.info(
                "Closed the connection of {}, which had stopped reading",
                context.channel().remoteAddress());
        // A reset frees the kernel's buffer too, which an orderly close would go on trying to send.
        context.channel().config().setOption(ChannelOption.SO_LINGER, 0);
        context.close();
    }
}
