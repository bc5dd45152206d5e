package org.warcline.dedupe.erasure;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.Order;
import org.warcline.events.run.Task;

/** The submissions on which one try of an erasure has failed, so that it can go on with the others. */
final class FailedSubmissions {
    /** The other files may take hours, and a person should not hear of this only then. */
    private static final Duration REPORTED_AFTER = Duration.ofSeconds(20);

    private final Holdings holdings;
    private final Order order;
    private final Clock clock;
    private final Instant begun;
    private final Map<String, IOException> failures = new LinkedHashMap<>();
    private boolean reported;

    FailedSubmissions(Holdings holdings, Order order, Clock clock) {
        this.holdings = holdings;
        this.order = order;
        this.clock = clock;
        this.begun = clock.instant();
    }

    /** Does nothing for a submission that has failed already. A failure of the whole store is thrown at once. */
    void attempt(String submission, Task work) throws IOException {
        try {
            if (!failures.containsKey(submission)) {
                work.run();
            }
        } catch (IOException e) {
            if (!holdings.store().blamesFile(e)) {
                throw e;
            }
            failures.put(submission, e);
        }
        if (!reported && !failures.isEmpty() && begun.plus(REPORTED_AFTER).isBefore(clock.instant())) {
            reported = true;
            new ErasureConcerns(holdings).reportDelayed(order, first());
        }
    }

    Set<String> submissions() {
        return failures.keySet();
    }

    void throwFirst() throws IOException {
        if (!failures.isEmpty()) {
            throw first();
        }
    }

    private IOException first() {
        return failures.values().iterator().next();
    }
}
