package org.warcline.archive.log;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Which files the log has removed. A path can come back, when a withdrawn file is submitted again or a receipt is
 * written anew, so a file is known by its path and by the entry that added it.
 *
 * @param lastRemoval for each path, the number of the last entry that removed it
 */
public record RemovedFiles(Map<String, Long> lastRemoval) {
    /** As they were at an entry. */
    public static RemovedFiles upTo(Log log, long number) throws IOException {
        Map<String, Long> last = new HashMap<>();
        for (LogEntry entry : log.ofKind(LogEntry.REMOVAL)) {
            if (entry.number() <= number) {
                entry.removed().forEach(file -> last.put(file.path(), entry.number()));
            }
        }
        return new RemovedFiles(last);
    }

    public static RemovedFiles of(Log log) throws IOException {
        return upTo(log, Long.MAX_VALUE);
    }

    public boolean include(String path, long addedIn) {
        return lastRemoval.getOrDefault(path, 0L) > addedIn;
    }
}
