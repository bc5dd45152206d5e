package org.warcline.events.run;

import java.io.IOException;

/** Work that may fail, and may then be run again from its start. */
@FunctionalInterface
public interface Task {
    void run() throws IOException;
}
