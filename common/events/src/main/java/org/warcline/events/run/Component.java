package org.warcline.events.run;

import java.util.Optional;
import java.util.stream.Stream;

/** A running part of a service, as the health probes see it. */
public interface Component extends AutoCloseable {
    /** Several parts as one, for a service that is ready without them. */
    static Component inBackground(Component... parts) {
        return new Component() {
            @Override
            public boolean isAlive() {
                return Stream.of(parts).allMatch(Component::isAlive);
            }

            @Override
            public Optional<ComponentFailure> failure() {
                return Stream.of(parts).flatMap(part -> part.failure().stream()).findFirst();
            }

            @Override
            public void close() {
                Stream.of(parts).forEach(Component::close);
            }
        };
    }

    /** Whether it has its state and is taking work. */
    default boolean isReady() {
        return true;
    }

    /** False once it has stopped for good, which calls for a restart. */
    default boolean isAlive() {
        return true;
    }

    /** Present while it is of no use to wait for it, because it has stopped or keeps failing. */
    default Optional<ComponentFailure> failure() {
        return Optional.empty();
    }

    @Override
    void close();
}
