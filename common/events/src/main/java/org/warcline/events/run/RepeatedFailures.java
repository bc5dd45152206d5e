package org.warcline.events.run;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.CorruptRecordException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;

/** Tells work that keeps failing from work that failed once and then went on. */
public final class RepeatedFailures {
    private static final int ENOUGH = 4;
    private static final long WINDOW_NANOS = Duration.ofMinutes(2).toNanos();

    /** Kafka's consumer reports a bad checksum by its message alone, with no cause attached. */
    private static final Pattern CORRUPT_LOG =
            Pattern.compile("is invalid, cause|corrupt message|Record is corrupt|Record size .* is less than");

    private final ComponentFailure.Kind kind;
    private final String what;
    private int count;
    private long latestAt;
    private @Nullable ComponentFailure latest;

    /** @param what names the work, as the subject of a sentence */
    public RepeatedFailures(ComponentFailure.Kind kind, String what) {
        this.kind = kind;
        this.what = what;
    }

    public synchronized void add(Throwable failure) {
        count = isRecent() ? count + 1 : 1;
        latestAt = System.nanoTime();
        Throwable root = Throwables.getRootCause(failure);
        latest = new ComponentFailure(
                isCorruptLog(failure) ? ComponentFailure.Kind.KAFKA_LOG : kind,
                what + " keeps failing: " + Failures.describe(failure instanceof KafkaException ? root : failure));
    }

    private static boolean isCorruptLog(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof CorruptRecordException
                        || (cause instanceof KafkaException
                                && CORRUPT_LOG
                                        .matcher(String.valueOf(cause.getMessage()))
                                        .find()));
    }

    /** The work has succeeded. */
    public synchronized void clear() {
        count = 0;
    }

    public synchronized Optional<ComponentFailure> failure() {
        return count >= ENOUGH && isRecent() ? Optional.ofNullable(latest) : Optional.empty();
    }

    private boolean isRecent() {
        return count > 0 && System.nanoTime() - latestAt < WINDOW_NANOS;
    }
}
