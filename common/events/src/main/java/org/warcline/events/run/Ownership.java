package org.warcline.events.run;

import java.io.IOException;

/** Chooses the one replica that does a collection's work which must be done once: that which has its partition. */
@FunctionalInterface
public interface Ownership {
    boolean owns(String collection) throws IOException;
}
