package org.warcline.index.catalog.log;

import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.RemovedFiles;
import org.warcline.archive.status.IndexGaps;

/** The log entries that a listener lacks because one of their files could not be read. */
record MissedEntries(Holdings holdings, String listener) {
    /** Returns false, and notes nothing, if an erasure has removed the file. A later entry then has what is left of it. */
    boolean note(long number, IOException cause) throws IOException {
        if (hasBeenErased(number)) {
            return false;
        }
        new IndexGaps(holdings).note(listener, Log.path(number), cause);
        return true;
    }

    /** A mirror skips a file that its source has erased, and may copy the entry that says so only much later. */
    void forgetErased() throws IOException {
        IndexGaps gaps = new IndexGaps(holdings);
        for (String entry : gaps.subjects(listener)) {
            if (hasBeenErased(Log.numberOf(entry))) {
                gaps.close(listener, entry);
            }
        }
    }

    private boolean hasBeenErased(long number) {
        try {
            RemovedFiles removed = RemovedFiles.of(holdings.log());
            return holdings.log().require(number).added().stream()
                    .anyMatch(file -> removed.include(file.path(), number));
        } catch (IOException damaged) {
            return false;
        }
    }
}
