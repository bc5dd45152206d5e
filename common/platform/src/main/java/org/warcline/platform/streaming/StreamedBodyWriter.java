package org.warcline.platform.streaming;

import com.google.common.util.concurrent.MoreExecutors;
import io.micronaut.core.io.buffer.ReadBuffer;
import io.micronaut.core.io.buffer.ReadBufferFactory;
import io.micronaut.core.type.Argument;
import io.micronaut.core.type.MutableHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.body.ByteBodyFactory;
import io.micronaut.http.body.CloseableByteBody;
import io.micronaut.http.body.ResponseBodyWriter;
import io.micronaut.scheduling.TaskExecutors;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import org.reactivestreams.Publisher;
import org.reactivestreams.Subscriber;
import org.reactivestreams.Subscription;

/**
 * Sends a {@link StreamedBody}. A piece is read only when the connection has room for it, and no thread waits in
 * between. Micronaut's own writer of streams does not close one whose client left before it began.
 */
@Singleton
final class StreamedBodyWriter implements ResponseBodyWriter<StreamedBody> {
    private final ExecutorService threads;

    StreamedBodyWriter(@Named(TaskExecutors.BLOCKING) ExecutorService threads) {
        this.threads = threads;
    }

    @Override
    public CloseableByteBody writePiece(
            ByteBodyFactory bodies,
            HttpRequest<?> request,
            HttpResponse<?> response,
            Argument<StreamedBody> type,
            MediaType mediaType,
            StreamedBody body) {
        return bodies.adapt(
                new Sending(body, bodies.readBufferFactory(), MoreExecutors.newSequentialExecutor(threads)),
                body.length() < 0 ? OptionalLong.empty() : OptionalLong.of(body.length()));
    }

    @Override
    public void writeTo(
            Argument<StreamedBody> type,
            MediaType mediaType,
            StreamedBody body,
            MutableHeaders headers,
            OutputStream out) {
        throw new UnsupportedOperationException("a streamed body is sent only as the reply of a server");
    }

    /** Reading and closing take turns on one executor, so a source is never closed in the middle of a read. */
    private static final class Sending implements Publisher<ReadBuffer> {
        private final StreamedBody body;
        private final ReadBufferFactory buffers;
        private final Executor inTurn;

        private boolean ended;

        Sending(StreamedBody body, ReadBufferFactory buffers, Executor inTurn) {
            this.body = body;
            this.buffers = buffers;
            this.inTurn = inTurn;
            body.closeOn(inTurn);
        }

        @Override
        public void subscribe(Subscriber<? super ReadBuffer> client) {
            client.onSubscribe(new Subscription() {
                @Override
                public void request(long pieces) {
                    inTurn.execute(() -> send(client, pieces));
                }

                @Override
                public void cancel() {
                    inTurn.execute(Sending.this::stop);
                }
            });
        }

        /** After an error, Micronaut closes the connection without the end of the body. */
        private void send(Subscriber<? super ReadBuffer> client, long pieces) {
            try {
                for (long sent = 0; sent < pieces && !ended; sent++) {
                    byte[] piece = body.next();
                    if (piece == null) {
                        stop();

                        client.onComplete();
                    } else {
                        client.onNext(buffers.adapt(piece));
                    }
                }
            } catch (IOException | RuntimeException | Error e) {
                stop();
                client.onError(e);
            }
        }

        private void stop() {
            ended = true;
            body.close();
        }
    }
}
