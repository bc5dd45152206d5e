package org.warcline.archive.log;

import com.google.common.base.Strings;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.record.WarcDate;

/** A collection's numbered entries, from 1 without a gap. Taking the next number is what orders writers. */
public final class Log {
    private final Store store;
    private final AtomicLong seen = new AtomicLong();

    public Log(Store store) {
        this.store = store;
    }

    public static String path(long number) {
        return "log/" + Strings.padStart(Long.toString(number), 12, '0') + ".json";
    }

    /** The number of the last entry, or 0. It is found by probing, because a listing would grow with the log. */
    public long last() throws IOException {
        long known = seen.get();
        if (known > 0 && !store.exists(path(known))) {
            known = 0;
        }
        for (long stride = 1; stride > 0; ) {
            if (store.exists(path(known + stride))) {
                known += stride;
                stride *= 2;
            } else {
                stride /= 2;
            }
        }
        seen.set(known);
        return known;
    }

    public Optional<LogEntry> read(long number) throws IOException {
        return Json.read(store, path(number), LogEntry.class);
    }

    /** Appends an entry, unless one after {@code since} is for the same step. */
    synchronized void appendOnce(String step, List<StoredFile> added, List<StoredFile> removed, long since)
            throws IOException {
        for (long number = since + 1; ; ) {
            Optional<LogEntry> taken = read(number);
            if (taken.isPresent()) {
                if (taken.get().step().equals(step)) {
                    return;
                }
                number++;
            } else {
                String previous =
                        number == 1 ? null : store.measure(path(number - 1)).sha256();
                if (store.put(
                        path(number),
                        Json.document(new LogEntry(number, WarcDate.now(), step, added, removed, previous)))) {
                    return;
                }
            }
        }
    }
}
