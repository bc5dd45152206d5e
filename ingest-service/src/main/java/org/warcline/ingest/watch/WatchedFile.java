package org.warcline.ingest.watch;

import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a watched file since it last changed. Waiting is measured by this machine's clock and not by the
 * file's date, because the clock of an NFS server may differ.
 *
 * @param since when it was first seen with this size and date
 * @param submissions those that hold its bytes, once it has been submitted
 */
record WatchedFile(long size, FileTime modified, Instant since, Stage stage, List<String> submissions) {
    enum Stage {
        NEW,
        /** It ends inside a record, and so counts as open. */
        UNFINISHED,
        SUBMITTED,
        REFUSED
    }

    /** How long a file must stay unchanged before it is submitted: one that looks finished, and one that does not. */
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
                && hasBeenUnchangedFor(
                        namedOpen || stage == Stage.UNFINISHED ? waitTimes.open : waitTimes.settled, now);
    }

    boolean hasBeenUnchangedFor(Duration time, Instant now) {
        return !since.plus(time).isAfter(now);
    }

    WatchedFile at(Stage next, List<String> submissionIds) {
        return new WatchedFile(size, modified, since, next, submissionIds);
    }
}
