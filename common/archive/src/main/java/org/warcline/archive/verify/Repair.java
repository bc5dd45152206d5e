package org.warcline.archive.verify;

import java.io.IOException;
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
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.provenance.Recoveries;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;

/**
 * Mends changed and missing files from another copy of the collection. Only bytes with the hash in this copy's own log
 * are taken.
 */
public record Repair(Holdings holdings, Source source, String sourceName) {
    /** Writes the other copy's file to a draft. */
    public interface Source {
        void fetch(String path, Draft into) throws IOException;
    }

    /** One that has no other archive to ask, and so mends only log entries, from their second copies. */
    public static Repair fromSecondCopies(Holdings holdings) {
        return new Repair(
                holdings,
                (path, draft) -> {
                    throw new IOException("this archive has no second copy of it");
                },
                "its second copy");
    }

    /** Verifies, mends what it can, and returns what a second verification finds. */
    public Verification run() throws IOException {
        return run(VerifyProgress.NONE);
    }

    public Verification run(VerifyProgress progress) throws IOException {
        Verification found = Verifier.verify(holdings, progress);
        List<String> repaired = new ArrayList<>();
        Map<String, String> failed = new TreeMap<>();
        found = mendFromSecondCopies(found, repaired, progress);
        int before = repaired.size();
        // Only a whole log says what the other files should be, and each entry vouches for the one before it.
        for (String path : paths(found, true).descendingSet()) {
            mend(path, entryHash(path), repaired, failed);
        }
        found = repaired.size() == before ? found : Verifier.verify(holdings, progress);
        Set<String> wanted = paths(found, false);
        before = repaired.size();
        // From the end, since the last entry that adds a path has the hash that counts.
        for (long number = holdings.log().last(); number > 0 && !wanted.isEmpty(); number--) {
            for (StoredFile file : failed.containsKey(Log.path(number))
                    ? List.<StoredFile>of()
                    : holdings.log().require(number).added()) {
                if (wanted.remove(file.path())) {
                    mend(file.path(), file.sha256(), repaired, failed);
                }
            }
        }
        return (repaired.size() == before ? found : Verifier.verify(holdings, progress)).after(repaired, failed);
    }

    /** Returns what is left to mend. */
    private Verification mendFromSecondCopies(Verification found, List<String> repaired, VerifyProgress progress)
            throws IOException {
        List<String> ofLog = found.problems().stream()
                .map(Verification.Problem::path)
                .filter(path -> LogAudit.numberOf(path) > 0)
                .toList();
        if (ofLog.isEmpty()) {
            return found;
        }
        for (String path : ofLog) {
            holdings.log().mend(LogAudit.numberOf(path));
        }
        Verification left = Verifier.verify(holdings, progress);
        Set<String> faulty =
                left.problems().stream().map(Verification.Problem::path).collect(Collectors.toSet());
        ofLog.stream().filter(path -> !faulty.contains(path)).forEach(repaired::add);
        return left;
    }

    private static NavigableSet<String> paths(Verification found, boolean ofLog) {
        return found.problems().stream()
                .filter(problem -> Set.of("changed", "missing").contains(problem.kind())
                        && ArchiveLayout.isIn(ArchiveLayout.LOG, problem.path()) == ofLog)
                .map(Verification.Problem::path)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Null if no later entry can be read. */
    private @Nullable String entryHash(String path) {
        try {
            return holdings.log().require(LogAudit.numberOf(path) + 1).previous();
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
            if (ArchiveLayout.isIn(ArchiveLayout.LOG, path)
                    && store.exists(path)
                    && store.measure(path).equals(draft.as(path))) {
                return;
            }
            store.delete(path);
            store.publish(draft, path);
            Recoveries.record(holdings, draft.as(path), sourceName);
            if (ArchiveLayout.isIn(ArchiveLayout.LOG, path)) {
                holdings.log().mend(LogAudit.numberOf(path));
            }
        }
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
