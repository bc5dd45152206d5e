package org.warcline.platform.concurrent;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Waits for work on another thread. */
public final class TaskResults {
    private TaskResults() {}

    /** Throws what the task has thrown. */
    public static <T> T await(Future<T> task) throws IOException {
        try {
            return task.get();
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            Throwables.throwIfInstanceOf(cause, IOException.class);
            Throwables.throwIfUnchecked(cause);
            throw new IOException(cause);
        } catch (InterruptedException e) {
            throw stopping();
        }
    }

    /** For a wait that was interrupted. The thread stays interrupted. */
    public static InterruptedIOException stopping() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException("the service is stopping");
    }
}
