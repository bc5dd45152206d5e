package org.warcline.warc.framing;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.record.WarcRecord;

/**
 * Passes what the framer finds to a listener on another thread, in order, so that one file keeps two processors busy:
 * one inflating, one hashing. Blocks travel in a few batches that are used again, so memory is fixed.
 */
public final class Handoff implements FramingListener, Closeable {
    private static final int BATCHES = 4;
    private static final int BATCH_BYTES = 1 << 20;
    private static final int BATCH_CALLS = 256;

    private interface Call {
        void to(FramingListener listener) throws IOException;
    }

    private static final class Batch {
        final List<Call> calls = new ArrayList<>();
        final byte[] memory = new byte[BATCH_BYTES];
        final ByteBuffer blocks = ByteBuffer.wrap(memory);
        Future<?> done = CompletableFuture.completedFuture(null);
    }

    private final FramingListener listener;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(new ThreadFactoryBuilder()
            .setNameFormat("warcline-inspect")
            .setDaemon(true)
            .build());
    private final Deque<Batch> sent = new ArrayDeque<>();
    private Batch filling = new Batch();
    private volatile boolean stopped;

    public Handoff(FramingListener listener) {
        this.listener = listener;
    }

    @Override
    public void record(Framed framed) throws IOException {
        Bytes block = framed.record().block();
        long size = block.size() + framed.record().header().length();
        if (size > BATCH_BYTES) {
            finish();
            listener.record(framed);
            return;
        }
        if (size > filling.blocks.remaining()) {
            send();
        }
        int start = filling.blocks.position();
        block.feed(filling.blocks::put);
        Bytes copy = Bytes.of(filling.memory).slice(start, filling.blocks.position());
        // The header is not copied, but it takes memory too.
        filling.blocks.position(start + (int) size);
        Framed kept = new Framed(
                new WarcRecord(framed.record().header(), copy),
                framed.span(),
                framed.isMember(),
                framed.trailer(),
                framed.damaged(),
                framed.memberChecksum());
        add(target -> target.record(kept));
    }

    @Override
    public void finding(Finding finding) throws IOException {
        add(target -> target.finding(finding));
    }

    private void add(Call call) throws IOException {
        filling.calls.add(call);
        if (filling.calls.size() == BATCH_CALLS) {
            send();
        }
    }

    private void send() throws IOException {
        Batch full = filling;
        full.done = thread.submit(() -> deliver(full));
        sent.add(full);
        filling = sent.size() < BATCHES ? new Batch() : await(sent.remove());
    }

    private boolean deliver(Batch batch) throws IOException {
        try {
            for (int i = 0; i < batch.calls.size() && !stopped; i++) {
                batch.calls.get(i).to(listener);
            }
        } catch (IOException | RuntimeException e) {
            stopped = true;
            throw e;
        }
        batch.calls.clear();
        batch.blocks.clear();
        return true;
    }

    private static Batch await(Batch batch) throws IOException {
        try {
            Uninterruptibles.getUninterruptibly(batch.done);
            return batch;
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            Throwables.throwIfUnchecked(cause);
            throw (IOException) cause;
        }
    }

    /** Returns once the listener has heard everything, or throws what it threw. A small file never needs the thread. */
    public void finish() throws IOException {
        for (Batch batch : sent) {
            await(batch);
        }
        deliver(filling);
    }

    /** Once this returns, the listener is not called again. */
    @Override
    public void close() {
        stopped = true;
        thread.shutdown();
        Uninterruptibles.awaitTerminationUninterruptibly(thread);
    }
}
