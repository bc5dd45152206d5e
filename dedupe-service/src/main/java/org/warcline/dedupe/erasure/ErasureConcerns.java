package org.warcline.dedupe.erasure;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;

/** Reports in {@code status --failed} why a collection's erasures cannot finish. */
record ErasureConcerns(Holdings holdings) {
    static String explain(Order order, Exception cause) {
        return explain(nameOf(order), cause);
    }

    private static String nameOf(Order order) {
        return order.takedown().action().equals(Takedown.WITHDRAW) ? "withdrawal" : "erasure";
    }

    static String explain(Exception cause) {
        return explain("erasure", cause);
    }

    private static String explain(String what, Exception cause) {
        boolean isDamage = cause instanceof IOException failure && Failures.isDamage(failure);
        return "The %s is not finished: %s. Its captures stay hidden, and it goes on by itself once %s."
                .formatted(
                        what,
                        Failures.withoutFullStop(Failures.describe(cause)),
                        isDamage
                                ? "the file is put back from a backup or mended with verify --repair-from, or by ingesting its submitted file again"
                                : "that is mended");
    }

    /** Reports that the first erasure can get no further, and that the later ones wait for it. */
    void reportStuck(Exception cause) throws IOException {
        List<Order> pending = pending();
        for (Order order : pending) {
            String text = order.equals(pending.get(0))
                    ? explain(order, cause)
                    : "It waits for the %s of %s. %s"
                            .formatted(
                                    nameOf(pending.get(0)),
                                    Concern.subjectOf(pending.get(0)),
                                    explain(pending.get(0), cause));
            if (!cause(order).equals(Optional.of(text))) {
                new Concerns(holdings).raise(Concern.ERASURE, Concern.subjectOf(order), text);
                new Concerns(holdings).settle(Concern.ERASING, Concern.subjectOf(order));
            }
        }
    }

    /** Reports that an erasure has failed on one file, while it is still working on others. */
    void reportDelayed(Order order, Exception cause) throws IOException {
        if (cause(order).isEmpty()) {
            new Concerns(holdings).raise(Concern.ERASING, Concern.subjectOf(order), explain(order, cause));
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
