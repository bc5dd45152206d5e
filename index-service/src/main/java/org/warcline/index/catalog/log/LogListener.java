package org.warcline.index.catalog.log;

import java.io.Closeable;
import java.io.IOException;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.LogEntry;

/** Processes each collection's log entry by entry, and remembers how far it has come. Only one thread calls it. */
public interface LogListener extends Closeable {
    /** What it feeds has failed. That says nothing of the archive, so the entry is tried again. */
    final class TargetException extends IOException {
        private static final long serialVersionUID = 1L;

        public TargetException(Exception cause) {
            super(Failures.describe(cause), cause);
        }
    }

    /** As lags and warnings name it. */
    String name();

    /** The number of the last entry that it has taken in. An entry may be given twice. */
    long position(Holdings holdings) throws IOException;

    /**
     * A text that differs once its position may have moved by itself, as after a rebuild. It is asked for often, so it
     * must not read the archive.
     */
    String positionMark(Holdings holdings) throws IOException;

    void apply(Holdings holdings, LogEntry entry) throws IOException;

    /** Makes all up to an entry durable and visible, and moves the cursor there. */
    void commit(Holdings holdings, long number, boolean isEnd) throws IOException;

    /** For what changes with time alone. It is called in each round in which the listener has the whole log, so it must be cheap. */
    default void followClock(Holdings holdings) throws IOException {}

    /** How many entries it has yet to take in. Any thread at any replica may ask. */
    long lag(Holdings holdings) throws IOException;
}
