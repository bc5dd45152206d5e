package org.warcline.events.run;

/** A running part of a service, as the health probes see it. */
public interface Component extends AutoCloseable {
    /** Whether it has its state and is taking work. */
    default boolean isReady() {
        return true;
    }

    /** False once it has stopped for good, which calls for a restart. */
    default boolean isAlive() {
        return true;
    }

    @Override
    void close();
}
