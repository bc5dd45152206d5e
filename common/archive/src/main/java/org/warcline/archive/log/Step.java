package org.warcline.archive.log;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.adopted.AdoptionNote;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;

/**
 * The files that one step of a submission's work adds, and their one log entry. A step may be run again, or by two
 * writers at once: whichever file is stored first counts, and is the one that is logged.
 */
public final class Step {
    private final Store store;
    private final Log log;
    private final String name;
    private final long lastAtStart;
    private final List<StoredFile> added = new ArrayList<>();
    private long since;

    /** No entry for the step can have a number up to {@code notBefore}. */
    public Step(Store store, Log log, String name, long notBefore) throws IOException {
        this.store = store;
        this.log = log;
        this.name = name;
        this.lastAtStart = log.recentLast();
        this.since = Math.min(notBefore, lastAtStart);
    }

    public StoredFile publish(Draft draft, String path) throws IOException {
        return include(created(store.publish(draft, path)) ? draft.as(path) : store.measure(path));
    }

    /** Stores a document, and returns the one that is stored. */
    public <T extends Versioned> T put(String path, T document, Class<T> type) throws IOException {
        try (Draft draft = store.draft()) {
            draft.write(Json.document(document));
            if (publish(draft, path).equals(draft.as(path))) {
                return document;
            }
        }
        return Json.read(store, path, type).orElseThrow();
    }

    /** Logs a file that is stored already. */
    public StoredFile include(StoredFile file) {
        added.add(file);
        return file;
    }

    private boolean created(boolean created) {
        if (created) {
            // An entry follows all of its files, so none was made before this file was.
            since = lastAtStart;
        }
        return created;
    }

    public void log() throws IOException {
        logAndRemove(List.of());
    }

    /** Logs it as an entry that {@link Log#ofKind} finds. */
    public void logAs(String kind, List<StoredFile> removed) throws IOException {
        log(kind, removed);
    }

    public void logWith(AdoptionNote note) throws IOException {
        log.appendOnce(name, note.movedFrom() == null ? null : LogEntry.MOVE, added, List.of(), note, since);
    }

    public void logAndRemove(List<StoredFile> removed) throws IOException {
        log(null, removed);
    }

    private void log(@Nullable String kind, List<StoredFile> removed) throws IOException {
        log.appendOnce(name, kind, added, removed, null, since);
        for (StoredFile file : removed) {
            new Removals(store).remove(file.path());
        }
    }
}
