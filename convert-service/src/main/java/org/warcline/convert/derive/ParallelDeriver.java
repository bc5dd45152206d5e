package org.warcline.convert.derive;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closer;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.table.Row;
import org.warcline.platform.concurrent.TaskResults;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.record.WarcRecord;

/**
 * Derives from payloads, and writes their records as gzip members in the order of the payloads. A large payload goes to a
 * helper thread if one is free, so that a single range of documents can keep several workers busy.
 */
final class ParallelDeriver implements Closeable {
    /** In bytes. A smaller payload is hardly worth a thread. */
    static final int LARGE = 256 << 10;

    /** Of gzip: quicker than the usual 6, and text comes out nearly as small. */
    private static final int LEVEL = 4;

    private static final int MEMORY_OF_SPOOL = 256 << 10;

    /** So many payloads of helpers may wait to be written, behind one that takes long. */
    private static final int MOST_UNWRITTEN = 16;

    /** Reads a stored record. A helper's thread may call it. */
    interface RecordSource {
        WarcRecord read(RecordReader reader) throws IOException;
    }

    /** A helper's payload, with its members and those of the payloads that were derived from while it was at work. */
    private record HandedOver(Thread helper, Future<?> outcome, Spool members, Spool following) {}

    private final Supplier<DerivedFileWriter> writers;
    private final Semaphore helpers;
    private final Scratch scratch;
    private final Sink out;
    private final DerivedFileWriter writer;
    private final GzipWriter gzip = new GzipWriter(this::writeInTurn, LEVEL);
    private final Deque<HandedOver> handedOver = new ArrayDeque<>();

    /** @param helpers has a permit for each helper that may still be started */
    ParallelDeriver(Supplier<DerivedFileWriter> writers, Semaphore helpers, Scratch scratch, Sink out) {
        this.writers = writers;
        this.helpers = helpers;
        this.scratch = scratch;
        this.out = out;
        this.writer = writers.get();
    }

    /** Returns false if the payload is small or no helper is free. The caller then gives it to {@link #derive}. */
    boolean handOver(Row row, RecordSource source, @Nullable PayloadHistory earlier) throws IOException {
        writeFinished();
        if (requireNonNull(row.facts().content()).size() < LARGE
                || handedOver.size() == MOST_UNWRITTEN
                || !helpers.tryAcquire()) {
            return false;
        }
        Spool members = new Spool(scratch, MEMORY_OF_SPOOL);
        FutureTask<?> task = new FutureTask<>(() -> {
            try (RecordReader reader = new RecordReader(scratch);
                    DerivedFileWriter ownWriter = writers.get();
                    GzipWriter ownGzip = new GzipWriter(members, LEVEL)) {
                ownWriter.derive(row, source.read(reader), earlier, ownGzip::member);
                return true;
            }
        });
        Thread helper = new Thread(
                () -> {
                    task.run();
                    helpers.release();
                },
                "warcline-convert-helper");
        helper.setDaemon(true);
        helper.start();
        handedOver.add(new HandedOver(helper, task, members, new Spool(scratch, MEMORY_OF_SPOOL)));
        return true;
    }

    void derive(Row row, WarcRecord record, @Nullable PayloadHistory earlier) throws IOException {
        writer.derive(row, record, earlier, gzip::member);
    }

    private void writeInTurn(byte[] bytes, int offset, int length) throws IOException {
        (handedOver.isEmpty() ? out : handedOver.getLast().following).write(bytes, offset, length);
    }

    private void writeFinished() throws IOException {
        while (!handedOver.isEmpty() && handedOver.getFirst().outcome.isDone()) {
            writeFirst();
        }
    }

    /** Waits for the helpers, and writes all that is left. */
    void finish() throws IOException {
        while (!handedOver.isEmpty()) {
            writeFirst();
        }
    }

    private void writeFirst() throws IOException {
        HandedOver first = handedOver.getFirst();
        TaskResults.await(first.outcome);
        first.members.bytes().feed(out);
        first.following.bytes().feed(out);
        discard(handedOver.remove());
    }

    private static void discard(HandedOver payload) throws IOException {
        // Its spool is in use until it ends, which the time limits and a shutdown of the workers see to.
        Uninterruptibles.joinUninterruptibly(payload.helper);
        try (payload.members) {
            payload.following.close();
        }
    }

    @Override
    public void close() throws IOException {
        try (writer;
                gzip;
                Closer unwritten = Closer.create()) {
            for (HandedOver payload : handedOver) {
                payload.outcome.cancel(true);
                unwritten.register(() -> discard(payload));
            }
        }
    }
}
