package org.warcline.convert.workers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.warcline.convert.converters.external.ChildProcesses;
import org.warcline.convert.identify.IdentifiedFormat;
import org.warcline.convert.policy.ConversionLimits;
import org.warcline.convert.policy.ConversionRule;
import org.warcline.convert.policy.ConverterKind;
import org.warcline.convert.workers.child.WorkerMain;
import org.warcline.convert.workers.protocol.DecodedPayload;
import org.warcline.convert.workers.protocol.ResultSink;
import org.warcline.convert.workers.protocol.WorkerProtocol;
import org.warcline.convert.workers.protocol.WorkerReply;
import org.warcline.convert.workers.protocol.WorkerRequest;
import org.warcline.events.run.Task;

/** The service's end of one worker process. */
public final class WorkerProcess implements AutoCloseable {

    private static final long LARGEST_IN_FRAMES = 8 << 20;
    private static final Duration LONGEST_START = Duration.ofMinutes(5);
    private static final long FULL_DISK = 16 << 20;
    private static final long WATCH_MILLIS = 100;

    private final Path folder;
    private final Process process;
    private final WorkerProtocol wire;
    private final Future<?> watchdog;

    /** By {@link System#nanoTime}. Null between tasks. */
    private volatile @Nullable Long deadline;

    private volatile boolean overdue;
    private boolean hasFiles;

    WorkerProcess(WorkerConfig config, ScheduledExecutorService timeouts) throws IOException {

        this.folder = Files.createDirectories(
                config.scratch().resolve(UUID.randomUUID().toString()));
        this.process = config.process(folder).start();
        this.wire = new WorkerProtocol(process.getInputStream(), process.getOutputStream());
        // A timer for each task would wake its thread three times for each payload.
        this.watchdog =
                timeouts.scheduleWithFixedDelay(this::endIfOverdue, WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
    }

    void awaitReady() throws IOException {
        allow(LONGEST_START.toMillis());
        try {
            wire.next();
            wire.message(WorkerReply.class);
        } catch (IOException e) {
            String said = new String(Files.readAllBytes(folder.resolve("stderr")), UTF_8)
                    .strip()
                    .lines()
                    .findFirst()
                    .orElse("it said nothing");
            throw new IOException(
                    "a worker process could not start (" + said
                            + "). Check convert.memory-limit, and the memory that is free",
                    e);
        } finally {
            deadline = null;
        }
    }

    private void allow(long millis) {
        deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    }

    private void endIfOverdue() {
        Long end = deadline;
        if (end != null && System.nanoTime() - end > 0) {
            overdue = true;
            ChildProcesses.kill(process.toHandle());
        }
    }

    /** A process that hangs or dies gives a reply with a failure. An exception means a fault in the service itself. */
    WorkerReply ask(
            WorkerRequest.Task task,
            @Nullable DecodedPayload newPayload,
            @Nullable IdentifiedFormat format,
            @Nullable ConversionRule rule,
            ConversionLimits limits,
            @Nullable ResultSink results)
            throws IOException {
        boolean runsProgram = rule != null && rule.converter() == ConverterKind.COMMAND;
        if (hasFiles && (newPayload != null || runsProgram)) {
            delete(folder.resolve("command"));
        }
        WorkerRequest.Loaded loaded = newPayload == null ? null : stage(newPayload);
        hasFiles |= runsProgram;
        // A worker watches a program's time itself, which spares it a restart.
        allow(limits.millis() + (runsProgram ? 60_000 : 0));
        try {
            if (newPayload != null && !requireNonNull(loaded).inFile()) {
                newPayload
                        .bytes()
                        .feed((bytes, offset, length) -> wire.write(WorkerProtocol.Kind.BYTES, bytes, offset, length));
            }
            wire.send(new WorkerRequest(task, loaded, format, rule));
            return receive(limits, results);
        } catch (UncheckedIOException ofTheResults) {
            ChildProcesses.kill(process.toHandle());
            throw ofTheResults.getCause();
        } catch (IOException disconnected) {

            return overdue
                    ? WorkerReply.failed(limits.tooSlow(), false)
                    : WorkerReply.failed("the worker process ended with exit code " + end(), true);
        } finally {
            deadline = null;
        }
    }

    private WorkerRequest.Loaded stage(DecodedPayload payload) throws IOException {
        boolean inFile = payload.bytes().size() > LARGEST_IN_FRAMES;
        if (hasFiles) {
            Files.deleteIfExists(folder.resolve(WorkerMain.PAYLOAD));
        }
        hasFiles = inFile;
        if (inFile) {
            try (OutputStream out = Files.newOutputStream(folder.resolve(WorkerMain.PAYLOAD))) {
                payload.bytes().feed(out::write);
            }
        }
        return new WorkerRequest.Loaded(payload.url(), payload.contentType(), inFile);
    }

    private WorkerReply receive(ConversionLimits limits, @Nullable ResultSink results) throws IOException {
        for (long size = 0; ; ) {
            WorkerProtocol.Kind kind = wire.next();
            if (kind == WorkerProtocol.Kind.MESSAGE) {
                WorkerReply reply = wire.message(WorkerReply.class);
                return WorkerReply.OUT_OF_MEMORY.equals(reply.failure())
                        ? WorkerReply.failed(limits.tooMuchMemory(), true)
                        : reply;
            }
            size += wire.length();
            if (results == null || size > limits.output()) {
                end();
                return WorkerReply.failed(limits.tooLarge(), false);
            }
            wire.copyTo((bytes, offset, length) -> unchecked(() -> results.write(bytes, offset, length)));
            if (kind == WorkerProtocol.Kind.END_OF_RESULT) {
                unchecked(results::endResult);
            }
        }
    }

    private static void unchecked(Task writing) {
        try {
            writing.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A parser or a program that fails on a full disk says nothing of its payload. */
    void requireFreeDisk() throws IOException {
        if (Files.getFileStore(folder).getUsableSpace() < FULL_DISK) {
            throw new IOException(folder.getParent() + " is full");
        }
    }

    boolean isAlive() {
        return !overdue && process.isAlive();
    }

    /** Returns the exit code. */
    int end() {
        ChildProcesses.kill(process.toHandle());
        return process.onExit().join().exitValue();
    }

    @Override
    public void close() throws IOException {
        watchdog.cancel(false);
        end();
        process.destroy();
        delete(folder);
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }
}
