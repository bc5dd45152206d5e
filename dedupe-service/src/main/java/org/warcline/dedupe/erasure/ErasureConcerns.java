package org.warcline.dedupe.erasure;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.takedown.Order;

/** Reports in {@code status --failed} why a collection's erasures cannot finish. */
record ErasureConcerns(Holdings holdings) {
    static String explain(Exception cause) {
        boolean isDamage = cause instanceof IOException failure && Failures.isDamage(failure);
        return "The erasure is not finished: %s. Its captures stay hidden, and it goes on by itself once %s."
                .formatted(
                        Failures.describe(cause).replaceFirst("\\.$", ""),
                        isDamage
                                ? "the file is put back from a backup or mended with verify --repair-from"
                                : "that is mended");
    }

    /** Reports that the first erasure can get no further, and that the later ones wait for it. */
    void reportStuck(Exception cause) throws IOException {
        List<Order> pending = pending();
        for (Order order : pending) {
            String text = order.equals(pending.get(0))
                    ? explain(cause)
                    : "It waits for the erasure of %s. %s".formatted(Concern.subjectOf(pending.get(0)), explain(cause));
            if (!cause(order).equals(Optional.of(text))) {
                new Concerns(holdings).raise(Concern.ERASURE, Concern.subjectOf(order), text);
                new Concerns(holdings).settle(Concern.ERASING, Concern.subjectOf(order));
            }
        }
    }

    /** Reports that an erasure has failed on one file, while it is still working on others. */
    void reportDelayed(Order order, Exception cause) throws IOException {
        if (cause(order).isEmpty()) {
            new Concerns(holdings).raise(Concern.ERASING, Concern.subjectOf(order), explain(cause));
        }
    }

    /** Why an erasure is stuck, if it is. */
    Optional<String> cause(Order order) throws IOException {
        return new Concerns(holdings)
                .find(Concern.ERASURE, Concern.subjectOf(order))
                .map(Concern::cause);
    }

    void settle() throws IOException {
        for (Order order : pending()) {
            new Concerns(holdings).settle(Concern.ERASURE, Concern.subjectOf(order));
            new Concerns(holdings).settle(Concern.ERASING, Concern.subjectOf(order));
        }
    }

    private List<Order> pending() throws IOException {
        return holdings.currentRules().takedowns().erasing();
    }
}
