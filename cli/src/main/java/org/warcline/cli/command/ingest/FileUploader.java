package org.warcline.cli.command.ingest;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.warcline.api.submission.SubmitResult;
import org.warcline.archive.Failures;
import org.warcline.archive.receipt.Receipt;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.client.ServerException;
import org.warcline.cli.terminal.ProgressBar;
import org.warcline.cli.terminal.Terminal;
import org.warcline.warc.record.Digest;

/**
 * Submits files in their order, so that of two crawls the first holds the originals. The next file is on its way while
 * the server frames this one, but its last byte waits for this one's answer.
 */
record FileUploader(
        CollectionClient collection,
        boolean derive,
        ProgressBar progress,
        Consumer<String> refused,
        Terminal terminal) {
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    record Sent(IngestFiles.Item input, SubmitResult answer) {}

    List<Sent> send(List<IngestFiles.Item> files) throws IOException {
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

    private boolean send(IngestFiles.Item input, Future<?> turn, LongConsumer onBytes, List<Sent> sent)
            throws IOException {
        try {
            return sent.add(new Sent(input, submit(input, turn, onBytes)));
        } catch (UncheckedIOException unreadable) {
            await(turn);
            refused.accept(Failures.describe(unreadable));
        } catch (ServerException e) {
            await(turn);
            if (!e.isRefusal()) {
                throw e;
            }
            refused.accept(input.input().path() + ": "
                    + String.valueOf(e.getMessage()).replace(input.input().name() + ": ", ""));
        }
        return false;
    }

    private SubmitResult submit(IngestFiles.Item item, Future<?> turn, LongConsumer onBytes) throws IOException {
        // A backfill that is run again need not send what has arrived, and is stored soundly.
        Digest checksum = item.checksum();
        Receipt known = checksum != null && checksum.algorithm().equals(Digest.SHA_256)
                ? collection.findSound(checksum.hex()).orElse(null)
                : null;
        if (known != null
                && !known.inCustody()
                && known.names().contains(item.input().name())
                && known.suppliedChecksums()
                        .contains("sha256:" + known.accepted().id())) {
            await(turn);
            onBytes.accept(item.size());
            return new SubmitResult(true, known, false, null);
        }
        for (PollingDelay waiting = new PollingDelay(); ; ) {
            AtomicLong counted = new AtomicLong();
            try {
                return collection.submit(
                        item.input(),
                        derive,
                        checksum,
                        bytes -> {
                            counted.addAndGet(bytes);
                            onBytes.accept(bytes);
                        },
                        () -> await(turn));
            } catch (ServerException e) {
                Duration pause = e.shortWait()
                        .filter(any -> waiting.elapsed().compareTo(LONGEST_WAIT) < 0)
                        .orElseThrow(() -> e);
                onBytes.accept(-counted.get());
                terminal.progress("Waiting. " + e.getMessage());
                Uninterruptibles.sleepUninterruptibly(pause);
            }
        }
    }

    private static void await(Future<?> upload) throws IOException {
        try {
            Uninterruptibles.getUninterruptibly(upload);
        } catch (ExecutionException e) {
            throw new IOException(Failures.describe(e), e);
        }
    }
}
