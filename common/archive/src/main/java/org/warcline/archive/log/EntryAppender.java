package org.warcline.archive.log;

import com.google.common.base.Preconditions;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.adopted.AdoptionNote;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Takedown;
import org.warcline.warc.record.WarcDate;

/** Dates a new log entry, links it to the one before, stores it and announces it. */
final class EntryAppender {
    /** With the entry itself, 1,000 entries then fit in a ResourceSync list. */
    private static final int MOST_CHANGES = 50;

    /** A process that has slept for longer, as on a laptop, has to be restarted too. */
    private static final EntryClock CLOCK = new EntryClock(Clock.systemUTC(), Duration.ofDays(180));

    private final EntryFiles files;
    private final EntryMender mender;
    private final LogEnd end;
    private final ChangeNotices notices;
    private final String collection;

    EntryAppender(EntryFiles files, EntryMender mender, LogEnd end, ChangeNotices notices, String collection) {
        this.files = files;
        this.mender = mender;
        this.end = end;
        this.notices = notices;
        this.collection = collection;
    }

    /** Returns false if another writer has taken the number. */
    boolean put(
            long number,
            String step,
            @Nullable String kind,
            List<StoredFile> added,
            List<StoredFile> removed,
            @Nullable CollectionSettings settings,
            @Nullable Takedown takedown,
            @Nullable AdoptionNote adoption)
            throws IOException {
        Preconditions.checkArgument(added.size() + removed.size() < MOST_CHANGES, "Too many changes for one entry");
        StoredEntry.Reading last = number == 1 ? null : mender.readLast(number - 1);
        LogEntry before = last == null ? null : last.entry();
        SortedMap<String, Long> earlier = before == null ? new TreeMap<>() : before.latest();
        // The clocks of replicas differ, and a Change List must be in the order of its times.
        String at = Collections.max(List.of(WarcDate.of(CLOCK.now()), before == null ? "" : before.at()));
        return create(
                number,
                Json.document(new LogEntry(
                        number,
                        at,
                        step,
                        kind,
                        added,
                        removed,
                        settings,
                        takedown,
                        earlier.isEmpty() ? null : earlier,
                        last == null ? null : last.sha256(),
                        adoption)),
                settings != null || takedown != null);
    }

    /** A change of the rules is announced before it is stored too, so that a kill in between cannot leave it unheard. */
    boolean create(long number, byte[] json, boolean changesRules) throws IOException {
        if (changesRules) {
            notices.announceRules(collection);
        }
        boolean created = files.create(number, json);
        if (created) {
            end.written(number);
            notices.entryStored(collection, number, changesRules);
        }
        return created;
    }
}
