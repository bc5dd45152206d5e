package org.warcline.archive.log;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.warc.framing.RefusedException;

/**
 * What a collection's log says of who may see and do what.
 *
 * @param exists whether the collection does, and has not been deleted
 * @param last the entry up to which the log was read
 * @param isMirror whether it is a copy of another archive's collection, and so takes no change of its own
 */
public record Rules(boolean exists, long last, CollectionSettings settings, Takedowns takedowns, boolean isMirror) {
    public static final String MIRROR = ArchiveLayout.MIRROR_STATE;

    /** @param before spares it reading what has not changed */
    public static Rules read(Holdings holdings, @Nullable Rules before) throws IOException {
        if (before == null || before.last == 0) {
            return readAgain(holdings, before);
        }
        long last = holdings.log().last();
        if (last == before.last) {
            return before;
        }
        return holdings.log().mayHaveNewRules(before.last, last)
                ? readAgain(holdings, before)
                : new Rules(
                        !before.takedowns.submissions().isCollectionDeleted(),
                        last,
                        before.settings,
                        before.takedowns,
                        isStillMirror(holdings, before));
    }

    /** The same, even if the log has not grown. */
    public static Rules readAgain(Holdings holdings, @Nullable Rules before) throws IOException {
        Log log = holdings.log();
        long last = log.last();
        long settings = log.latestNamed(LogEntry.SETTINGS, last);
        // Only now, since reading the end may have found an entry that was skipped.
        boolean hasSkipped = log.hasSkipped();
        Takedowns takedowns = hasSkipped
                ? Takedowns.of(log.ofKind(LogEntry.TAKEDOWN))
                : takedowns(log, last, before == null ? Takedowns.NONE : before.takedowns);
        return new Rules(
                (last > 0 || holdings.exists()) && !takedowns.submissions().isCollectionDeleted(),
                last,
                hasSkipped ? log.settingsAt(last) : log.settingsIn(settings),
                takedowns,
                isStillMirror(holdings, before));
    }

    /** A collection with entries of its own never becomes a mirror, so the store need not be asked again. */
    private static boolean isStillMirror(Holdings holdings, @Nullable Rules before) throws IOException {
        return (before == null || before.last == 0 || before.isMirror) && isMirror(holdings.store());
    }

    /** Asks the store of a collection, and needs no log. */
    public static boolean isMirror(Store collection) throws IOException {
        return !collection.list(MIRROR).isEmpty();
    }

    /** Reads only the takedowns after the known ones, as long as the log leads back to those. */
    private static Takedowns takedowns(Log log, long last, Takedowns known) throws IOException {
        if (log.latestNamed(LogEntry.TAKEDOWN, last) == known.latest()) {
            return known;
        }
        List<LogEntry> added = List.copyOf(
                log.namedAfter(LogEntry.TAKEDOWN, known.latest(), last).values());
        if (!added.isEmpty() && added.get(0).earlier(LogEntry.TAKEDOWN) == known.latest()) {
            return known.followedBy(added);
        }
        return Takedowns.of(log.ofKind(LogEntry.TAKEDOWN));
    }

    public void requireWritable() throws RefusedException {
        if (isMirror) {
            throw new RefusedException(
                    "the collection is a mirror, and takes no change of its own. Make the change at its source.");
        }
    }
}
