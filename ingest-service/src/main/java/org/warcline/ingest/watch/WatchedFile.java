package org.warcline.ingest.watch;

import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A watched file, since it last changed. Only this machine's clock counts, because an NFS server's may differ.
 *
 * @param submissions those that hold it, once it is taken
 */
record WatchedFile(long size, FileTime modified, Instant since, Stage stage, List<String> submissions) {
    enum Stage {
        NEW,
        /** It ends inside a record, and so counts as open. */
        UNFINISHED,
        TAKEN,
        REFUSED
    }

    /** For how long a file must be still before it is taken: one that looks finished, and one that does not. */
    record WaitTimes(Duration settled, Duration open) {}

    static WatchedFile of(BasicFileAttributes file, @Nullable WatchedFile before, Instant now) {
        return before != null && before.matches(file)
                ? before
                : new WatchedFile(file.size(), file.lastModifiedTime(), now, Stage.NEW, List.of());
    }

    boolean matches(BasicFileAttributes file) {
        return size == file.size() && modified.equals(file.lastModifiedTime());
    }

    boolean isWaiting() {
        return stage == Stage.NEW || stage == Stage.UNFINISHED;
    }

    boolean isDue(boolean namedOpen, WaitTimes waitTimes, Instant now) {
        return isWaiting()
                && size > 0
                && hasBeenStill(namedOpen || stage == Stage.UNFINISHED ? waitTimes.open : waitTimes.settled, now);
    }

    boolean hasBeenStill(Duration time, Instant now) {
        return !since.plus(time).isAfter(now);
    }

    WatchedFile at(Stage next, List<String> holding) {
        return new WatchedFile(size, modified, since, next, holding);
    }
}
