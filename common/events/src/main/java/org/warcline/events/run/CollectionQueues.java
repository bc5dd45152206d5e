package org.warcline.events.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Keeps each collection's events until that collection has room for them. So a consumer can read past one collection's
 * backlog to the events of the others.
 */
public final class CollectionQueues<T> {
    /** Beyond this many in all, the consumer must pause, or a backlog of millions would fill the heap. */
    private static final int MOST = 20_000;

    private final Predicate<String> hasRoom;
    private final Consumer<T> start;
    private final Map<String, Queue<T>> lines = new HashMap<>();

    /** @param start must not wait, and must have taken up some room when it returns */
    public CollectionQueues(Predicate<String> hasRoom, Consumer<T> start) {
        this.hasRoom = hasRoom;
        this.start = start;
    }

    public synchronized void add(String collection, T item) {
        lines.computeIfAbsent(collection, any -> new ArrayDeque<>()).add(item);
        admit(collection);
    }

    /** Starts what there is room for now. */
    public synchronized void admit() {
        List.copyOf(lines.keySet()).forEach(this::admit);
    }

    private void admit(String collection) {
        Queue<T> line = requireNonNull(lines.get(collection));
        while (!line.isEmpty() && hasRoom.test(collection)) {
            start.accept(line.remove());
        }
        if (line.isEmpty()) {
            lines.remove(collection);
        }
    }

    public synchronized boolean isFull() {
        return lines.values().stream().mapToInt(Queue::size).sum() >= MOST;
    }

    /** Forgets all that have not been started, and returns them. */
    public synchronized List<T> clear() {
        List<T> dropped = lines.values().stream().flatMap(Queue::stream).toList();
        lines.clear();
        return dropped;
    }
}
