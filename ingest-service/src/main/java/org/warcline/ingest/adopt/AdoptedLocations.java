package org.warcline.ingest.adopt;

import java.io.IOException;
import java.util.Optional;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;

/** Remembers what each location held when it was read, so that a second run reads only what is new. */
record AdoptedLocations(Holdings holdings) {

    record Seen(long size, String modified, String submission) implements Versioned {}

    private static String path(String location) {
        return ArchiveLayout.path(ArchiveLayout.ADOPTED_LOCATIONS, Store.nameFor(location) + ".json");
    }

    /** Also under an earlier location, if the file has been moved. Empty if its submission has been withdrawn. */
    Optional<Seen> find(String location) throws IOException {
        for (String earlier : holdings.adopted().earlierLocations(location)) {
            Optional<Seen> seen = at(earlier);
            if (seen.isPresent()) {
                return seen;
            }
        }
        return Optional.empty();
    }

    private Optional<Seen> at(String location) throws IOException {
        try {
            Optional<Seen> seen = Json.read(holdings.store(), path(location), Seen.class);
            return seen.isPresent()
                            && holdings.receipts()
                                    .accepted(seen.get().submission)
                                    .isPresent()
                    ? seen
                    : Optional.empty();
        } catch (IOException e) {
            if (Failures.isDamage(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    void note(String location, Seen seen) throws IOException {
        if (!holdings.store().put(path(location), Json.document(seen))) {
            holdings.store().delete(path(location));
            holdings.store().put(path(location), Json.document(seen));
        }
    }
}
