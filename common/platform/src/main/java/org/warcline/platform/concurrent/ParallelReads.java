package org.warcline.platform.concurrent;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Reads many small files side by side, because each request to S3 is mostly waiting. */
public record ParallelReads(ExecutorService threads) implements AutoCloseable {
    public interface Read<K, V> {
        V of(K key) throws IOException;
    }

    /** Its threads end by themselves when they are idle. */
    public static ParallelReads of(String name, int count) {
        ThreadPoolExecutor threads = new ThreadPoolExecutor(
                count,
                count,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(),
                new ThreadFactoryBuilder()
                        .setNameFormat("warcline-" + name + "-%d")
                        .setDaemon(true)
                        .build());
        threads.allowCoreThreadTimeOut(true);
        return new ParallelReads(threads);
    }

    /** Whoever waits for a read is told that it will not come. */
    @Override
    public void close() {
        threads.shutdownNow().forEach(waiting -> ((Future<?>) waiting).cancel(false));
    }

    /** In the order of the keys. */
    public <K, V> List<V> all(List<K> keys, Read<K, V> read) throws IOException {
        List<Callable<V>> tasks =
                keys.stream().<Callable<V>>map(key -> () -> read.of(key)).toList();
        try {
            List<V> values = new ArrayList<>();
            for (Future<V> value : threads.invokeAll(tasks)) {
                values.add(TaskResults.await(value));
            }
            return values;
        } catch (InterruptedException e) {
            throw TaskResults.stopping();
        }
    }
}
