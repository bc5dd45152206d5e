package org.warcline.events.run;

import java.util.TreeSet;

/** The events of one partition whose work is not done. The committed offset never passes the first of them. */
final class Holds {
    private final TreeSet<Long> offsets = new TreeSet<>();

    /** Returns what ends the hold. Any thread may call that. */
    synchronized Runnable hold(long offset) {
        offsets.add(offset);
        return () -> release(offset);
    }

    private synchronized void release(long offset) {
        offsets.remove(offset);
    }

    synchronized long committable(long position) {
        return offsets.isEmpty() ? position : offsets.first();
    }
}
