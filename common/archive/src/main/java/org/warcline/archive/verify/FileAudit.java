package org.warcline.archive.verify;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Takedown;

/** Checks a collection's files against its log. */
final class FileAudit {

    private final Holdings holdings;
    private final Store store;
    private final Problems problems;
    private final Map<String, StoredFile> expected = new TreeMap<>();
    private final Set<String> removed = new HashSet<>();
    private final LogAudit log;
    private long erasing;
    long files;
    long bytes;

    FileAudit(Holdings holdings, Problems problems) {
        this.holdings = holdings;
        this.store = holdings.store();
        this.problems = problems;
        this.log = new LogAudit(store, problems);
    }

    void run() throws IOException {
        // A pipeline may be at work. A file that is listed here is logged by the time its work is seen to be done.
        List<String> present = store.walk("");
        List<String> unfinished = unfinishedWork();
        log.catchUp(this::apply);
        List<StoredFile> absent = new ArrayList<>();
        for (StoredFile logged : expected.values()) {
            try {
                StoredFile actual = store.measure(logged.path());
                files++;
                bytes += actual.size();
                if (!actual.equals(logged)) {
                    problems.ofFile(
                            "changed",
                            logged.path(),
                            "it has %d bytes with SHA-256 %s, and the log says %d with %s"
                                    .formatted(actual.size(), actual.sha256(), logged.size(), logged.sha256()));
                }
            } catch (NoSuchFileException missing) {
                absent.add(logged);
            } catch (IOException e) {
                if (!store.blamesFile(e)) {
                    throw e;
                }
                problems.ofFile("changed", logged.path(), "it cannot be read: " + Failures.describe(e));
            }
        }
        log.catchUp(this::apply);
        absent.stream()
                .filter(file -> !removed.contains(file.path()))
                .forEach(file ->
                        problems.ofFile("missing", file.path(), "the log has it, with SHA-256 " + file.sha256()));
        for (String path : present) {
            boolean exempt = ArchiveLayout.isIn(ArchiveLayout.INCOMING, path)
                    || ArchiveLayout.isIn(ArchiveLayout.LOCAL, path)
                    || LogAudit.numberOf(path) > 0;
            if (!exempt
                    && !expected.containsKey(path)
                    && !isBeingWritten(path)
                    && unfinished.stream().noneMatch(path::contains)
                    && store.exists(path)) {
                problems.ofFile("unknown", path, "the log does not have it");
            }
        }
    }

    /** An erasure and a mirror, too, store a file before its log entry. */
    private boolean isBeingWritten(String path) throws IOException {
        boolean isMirror = !store.list(Rules.MIRROR).isEmpty();
        // An erasure that is stuck on a derived file has stored this, and logs it when it can go on.
        if (erasing > 0 && path.matches(ArchiveLayout.RECEIPTS + "/\\w+/revised-\\d+\\.json")) {
            return true;
        }
        return (isMirror || erasing > 0) && !store.isOlder(path, Instant.now().minus(Duration.ofHours(1)));
    }

    /** What the paths hold that may be stored and not logged yet. */
    private List<String> unfinishedWork() throws IOException {
        List<String> marks = new ArrayList<>(new Annotations(holdings).unfinished());
        for (String id : holdings.receipts().ids()) {
            try {
                Receipt receipt = holdings.receipts().receipt(id).orElse(null);
                if (receipt != null && receipt.inCustody()) {
                    marks.addAll(List.of(Receipts.folder(id), receipt.accepted().stem()));
                } else if (receipt != null && receipt.awaitsDerivation()) {
                    String stem = receipt.accepted().stem();
                    marks.addAll(List.of(
                            ArchiveLayout.path(ArchiveLayout.DERIVED, stem),
                            ArchiveLayout.PROVENANCE + "/" + stem + "-derive"));
                }
            } catch (IOException unreadable) {
                // It is named below, when its hash is compared with the log's.
            }
        }
        return marks;
    }

    private void apply(LogEntry entry) {
        String action = entry.takedown() == null ? "" : entry.takedown().action();
        erasing += action.equals(Takedown.ERASE) ? 1 : action.equals(Takedown.ERASED) ? -1 : 0;
        entry.added().forEach(file -> expected.put(file.path(), file));
        for (StoredFile file : entry.removed()) {
            expected.remove(file.path());
            removed.add(file.path());
        }
    }
}
