package org.warcline.events.run;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/** Holds jobs until they are due, and gives them out to one collection after another. */
final class FairQueue {
    private record Entry(long due, long serial, Runnable job) {}

    private static final Comparator<Entry> ORDER =
            Comparator.comparingLong(Entry::due).thenComparingLong(Entry::serial);

    private final long origin = System.nanoTime();

    /** The collection that has waited longest for its turn comes first. */
    private final Map<String, Queue<Entry>> waiting = new LinkedHashMap<>();

    private long serial;

    synchronized void add(String collection, Duration delay, Runnable job) {
        waiting.computeIfAbsent(collection, any -> new PriorityQueue<>(ORDER))
                .add(new Entry(now() + delay.toNanos(), serial++, job));
    }

    /** Empty if no job is due. */
    synchronized Optional<Runnable> take() {
        long now = now();
        String next = waiting.entrySet().stream()
                .filter(jobs -> jobs.getValue().element().due <= now)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
        if (next == null) {
            return Optional.empty();
        }
        Queue<Entry> jobs = requireNonNull(waiting.remove(next));
        Entry first = jobs.remove();
        if (!jobs.isEmpty()) {
            waiting.put(next, jobs);
        }
        return Optional.of(first.job);
    }

    private long now() {
        return System.nanoTime() - origin;
    }
}
