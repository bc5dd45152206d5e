package org.warcline.index.catalog.update;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Reads many small files side by side, because each request to S3 is mostly waiting. */
public record ParallelReads(ExecutorService threads) {
    interface Read<K, V> {
        V of(K key) throws IOException;
    }

    /** In the order of the keys. */
    <K, V> List<V> all(List<K> keys, Read<K, V> read) throws IOException {
        List<Callable<V>> tasks =
                keys.stream().<Callable<V>>map(key -> () -> read.of(key)).toList();
        try {
            List<V> values = new ArrayList<>();
            for (Future<V> value : threads.invokeAll(tasks)) {
                values.add(value.get());
            }
            return values;
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            Throwables.throwIfInstanceOf(cause, IOException.class);
            Throwables.throwIfUnchecked(cause);
            throw new IOException(cause);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the service is stopping");
        }
    }
}
