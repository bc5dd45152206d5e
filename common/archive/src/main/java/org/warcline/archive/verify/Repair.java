package org.warcline.archive.verify;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.PremisObject;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.record.WarcDate;

/**
 * Mends changed and missing files from another copy of the collection. Only bytes with the hash in this copy's own log
 * are taken.
 */
public record Repair(Holdings holdings, Source source, String sourceName) {
    /** Writes the other copy's file to a draft. */
    public interface Source {
        void fetch(String path, Draft into) throws IOException;
    }

    /** Verifies, mends what it can, and returns what a second verification finds. */
    public Verification run() throws IOException {
        Verification found = Verifier.verify(holdings);
        List<String> repaired = new ArrayList<>();
        Map<String, String> failed = new TreeMap<>();
        // Only a whole log says what the other files should be, and each entry vouches for the one before it.
        for (String path : paths(found, true).descendingSet()) {
            mend(path, entryHash(path), repaired, failed);
        }
        found = repaired.isEmpty() ? found : Verifier.verify(holdings);
        Set<String> wanted = paths(found, false);
        int before = repaired.size();
        for (long number = 1, last = holdings.log().last(); number <= last && !wanted.isEmpty(); number++) {
            for (StoredFile file : failed.containsKey(Log.path(number))
                    ? List.<StoredFile>of()
                    : holdings.log().require(number).added()) {
                if (wanted.remove(file.path())) {
                    mend(file.path(), file.sha256(), repaired, failed);
                }
            }
        }
        return (repaired.size() == before ? found : Verifier.verify(holdings)).after(repaired, failed);
    }

    private static NavigableSet<String> paths(Verification found, boolean ofLog) {
        return found.problems().stream()
                .filter(problem -> Set.of("changed", "missing").contains(problem.kind())
                        && problem.path().startsWith("log/") == ofLog)
                .map(Verification.Problem::path)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Null if no later entry can be read. */
    private @Nullable String entryHash(String path) {
        try {
            return holdings.log()
                    .require(Long.parseLong(path.replaceAll("\\D", "")) + 1)
                    .previous();
        } catch (IOException none) {
            return null;
        }
    }

    private void mend(String path, @Nullable String sha256, List<String> repaired, Map<String, String> failed)
            throws IOException {
        Store store = holdings.store();
        try (Draft draft = store.draft()) {
            try {
                source.fetch(path, draft);
                if (sha256 != null ? !sha256.equals(draft.finish()) : !followsOurs(draft)) {
                    throw new IOException("the file there is not the one that the log has either");
                }
            } catch (IOException e) {
                failed.put(path, Failures.describe(e));
                return;
            }
            // A damaged entry makes its sound neighbour look changed.
            if (path.startsWith("log/")
                    && store.exists(path)
                    && store.measure(path).equals(draft.as(path))) {
                return;
            }
            store.delete(path);
            store.publish(draft, path);
            Provenance.recordLocally(
                    holdings,
                    "local/repairs/" + WarcDate.timestamp(Instant.now()) + "-" + Store.nameFor(path) + ".warc.gz",
                    List.of(new PremisEvent(
                            PremisEvent.Type.RECOVERY,
                            PremisEvent.Outcome.SUCCESS,
                            "Replaced %s, which was changed or missing, from %s.".formatted(path, sourceName),
                            List.of(),
                            PremisObject.of(draft.as(path)),
                            List.of(),
                            List.of())));
        }
        new Concerns(holdings).settle(Concern.FIXITY, path);
        repaired.add(path);
    }

    /** The last entry has none to vouch for it, but must follow the one before. */
    private boolean followsOurs(Draft draft) throws IOException {
        LogEntry entry = Json.MAPPER.readValue(draft.file().toFile(), LogEntry.class);
        return entry.number() == 1
                || holdings.store()
                        .measure(Log.path(entry.number() - 1))
                        .sha256()
                        .equals(entry.previous());
    }
}
