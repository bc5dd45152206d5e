package org.warcline.cli.ingest;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.warcline.archive.Failures;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.ServerException;
import org.warcline.cli.terminal.Progress;
import org.warcline.service.api.Submitted;

/**
 * Submits files in their order, so that of two crawls the first holds the originals. The next file is on its way while
 * the server frames this one, but its last byte waits for this one's answer.
 */
record Uploads(CollectionClient collection, boolean derive, Progress progress, Consumer<String> refused) {
    record Sent(Inputs.Input input, Submitted answer) {}

    List<Sent> send(List<Inputs.Input> files) throws IOException {
        List<Sent> sent = Collections.synchronizedList(new ArrayList<>());
        ExecutorService threads = Executors.newFixedThreadPool(
                2, new ThreadFactoryBuilder().setDaemon(true).build());
        try {
            Future<?> earlier = CompletableFuture.completedFuture(null);
            for (int i = 0; i < files.size(); i++) {
                Future<?> turn = earlier;
                int number = i + 1;
                earlier = threads.submit(() -> send(
                        files.get(number - 1),
                        turn,
                        bytes -> {
                            progress.advance(bytes);
                            progress.show("submitting", number, files.size());
                        },
                        sent));
                await(turn);
            }
            await(earlier);
            return sent;
        } finally {
            threads.shutdownNow();
        }
    }

    private boolean send(Inputs.Input input, Future<?> turn, LongConsumer onBytes, List<Sent> sent) throws IOException {
        try {
            return sent.add(
                    new Sent(input, collection.submit(input.path(), input.name(), derive, onBytes, () -> await(turn))));
        } catch (UncheckedIOException unreadable) {
            await(turn);
            refused.accept(Failures.describe(unreadable));
        } catch (ServerException e) {
            await(turn);
            if (!e.isRefusal()) {
                throw e;
            }
            refused.accept(input.path() + ": " + String.valueOf(e.getMessage()).replace(input.name() + ": ", ""));
        }
        return false;
    }

    private static void await(Future<?> upload) throws IOException {
        try {
            Uninterruptibles.getUninterruptibly(upload);
        } catch (ExecutionException e) {
            throw new IOException(Failures.describe(e), e);
        }
    }
}
