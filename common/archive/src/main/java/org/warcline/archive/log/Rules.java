package org.warcline.archive.log;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.warc.framing.RefusedException;

/**
 * What a collection's log says of who may see and do what.
 *
 * @param exists whether the collection does
 * @param last the entry up to which the log was read
 * @param isMirror whether it is a copy of another archive's collection, and so takes no change of its own
 */
public record Rules(boolean exists, long last, CollectionSettings settings, Takedowns takedowns, boolean isMirror) {
    public static final String MIRROR = ArchiveLayout.MIRROR_STATE;

    /** @param before spares it reading what has not changed */
    public static Rules read(Holdings holdings, @Nullable Rules before) throws IOException {
        return before != null
                        && before.last > 0
                        && before.last == holdings.log().last()
                ? before
                : readAgain(holdings, before);
    }

    /** The same, even if the log has not grown. */
    public static Rules readAgain(Holdings holdings, @Nullable Rules before) throws IOException {
        Log log = holdings.log();
        long last = log.last();

        return new Rules(
                last > 0 || holdings.exists(),
                last,
                log.settings(),
                takedowns(log, before == null ? Takedowns.NONE : before.takedowns),
                !holdings.store().list(MIRROR).isEmpty());
    }

    /** Reads only the takedowns after the known ones, as long as the log leads back to those. */
    private static Takedowns takedowns(Log log, Takedowns known) throws IOException {
        if (!log.hasSkipped()) {
            if (log.latest(LogEntry.TAKEDOWN) == known.latest()) {
                return known;
            }
            List<LogEntry> added = List.copyOf(
                    log.namedAfter(LogEntry.TAKEDOWN, known.latest()).values());
            if (!added.isEmpty() && added.get(0).earlier(LogEntry.TAKEDOWN) == known.latest()) {
                return known.followedBy(added);
            }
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
