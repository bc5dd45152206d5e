package org.warcline.archive.takedown;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the log says of whole submissions.
 *
 * @param supersededBy for a submission, the IDs of those that hold all its records
 * @param withdrawing the IDs of those whose withdrawal is ordered, and not finished
 * @param withdrawals for each that has ever been withdrawn, the latest order
 * @param isCollectionDeleted whether the collection itself is
 */
public record SubmissionOrders(
        SetMultimap<String, String> supersededBy,
        Set<String> withdrawing,
        Map<String, Order> withdrawals,
        boolean isCollectionDeleted) {
    static final SubmissionOrders NONE = new SubmissionOrders(LinkedHashMultimap.create(), Set.of(), Map.of(), false);

    SubmissionOrders followedBy(List<Order> orders) {
        if (orders.isEmpty()) {
            return this;
        }
        SetMultimap<String, String> superseded = LinkedHashMultimap.create(supersededBy);
        Set<String> unfinished = new HashSet<>(withdrawing);
        Map<String, Order> latest = new HashMap<>(withdrawals);
        boolean isDeleted = isCollectionDeleted;
        for (Order order : orders) {
            OrderSubject subject = order.takedown().submission();
            String action = order.takedown().action();
            if (subject == null) {
                isDeleted = action.equals(Takedown.DELETE);
            } else if (action.equals(Takedown.WITHDRAWN)) {
                unfinished.remove(subject.id());
            } else if (subject.supersededBy() != null && !isVoid(subject, unfinished, latest)) {
                superseded.put(subject.id(), subject.supersededBy());
            } else if (action.equals(Takedown.WITHDRAW) && !isVoid(subject, unfinished, latest)) {
                unfinished.add(subject.id());
                latest.put(subject.id(), order);
                superseded
                        .entries()
                        .removeIf(pair -> pair.getKey().equals(subject.id())
                                || pair.getValue().equals(subject.id()));
            }
        }
        return new SubmissionOrders(superseded, unfinished, latest, isDeleted);
    }

    /** Whoever gave such an order had not heard of a withdrawal that came first. */
    private static boolean isVoid(OrderSubject subject, Set<String> unfinished, Map<String, Order> withdrawals) {
        return Stream.of(subject.id(), subject.supersededBy())
                .filter(Objects::nonNull)
                .anyMatch(id -> {
                    Order earlier = withdrawals.get(id);
                    return unfinished.contains(id) || (earlier != null && earlier.number() > subject.since());
                });
    }

    /** Whether an order to withdraw is in force, and not finished. */
    public boolean isUnfinished(Order withdrawal) {
        String id = requireNonNull(withdrawal.takedown().submission()).id();
        return withdrawing.contains(id) && withdrawal.equals(withdrawals.get(id));
    }

    /** Whether the index leaves a submission's captures out. Unlike hidden ones, they can still be reached by their IDs. */
    public boolean isUnlisted(String id) {
        return supersededBy.containsKey(id) || withdrawing.contains(id);
    }

    public boolean listAll() {
        return supersededBy.isEmpty() && withdrawing.isEmpty();
    }

    /** The submission that is listed in place of one. */
    public @Nullable String successorOf(String id) {
        // Each successor is more complete than the last, so this ends.
        String next = Iterables.getFirst(supersededBy.get(id), null);
        return next == null || !supersededBy.containsKey(next) ? next : successorOf(next);
    }

    /** The submissions that one has superseded. */
    public List<String> predecessorsOf(String id) {
        return supersededBy.entries().stream()
                .filter(pair -> pair.getValue().equals(id))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The submissions that would be listed again without one. */
    public List<String> supersededOnlyBy(String id) {
        return predecessorsOf(id).stream()
                .filter(other -> supersededBy.get(other).size() == 1)
                .toList();
    }
}
