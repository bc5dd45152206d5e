package org.warcline.archive.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.warc.record.WarcDate;

/**
 * Removes the files of a collection that are meant to go for good, and notes where a bucket keeps their old versions
 * all the same.
 *
 * @param store that of the collection
 */
public record Removals(Store store) {
    private static final String NOTES = ArchiveLayout.KEPT_VERSIONS;

    /** There is one for each folder, because a bucket that refuses once refuses for every file. */
    public record KeptVersions(String folder, String cause, String at) implements Versioned {}

    public void remove(String path) throws IOException {
        Optional<String> refusal = store.purge(path);
        if (refusal.isPresent()) {
            String folder = path.replaceFirst("/.*", "");
            String note = NOTES + "/" + folder + ".json";
            if (!store.exists(note)) {
                store.put(note, Json.document(new KeptVersions(folder, refusal.get(), WarcDate.now())));
            }
        }
    }

    public List<KeptVersions> keptVersions() throws IOException {
        List<KeptVersions> kept = new ArrayList<>();
        for (String note : store.walk(NOTES)) {
            Json.readOrStandIn(store, note, KeptVersions.class, () -> ofDamagedNote(note))
                    .ifPresent(kept::add);
        }
        return kept;
    }

    private static KeptVersions ofDamagedNote(String note) {
        return new KeptVersions(
                note.substring(NOTES.length() + 1).replace(".json", ""),
                "in " + note + ", which is damaged",
                WarcDate.now());
    }

    public void dismiss() throws IOException {
        for (String note : store.walk(NOTES)) {
            store.delete(note);
        }
    }
}
