package org.warcline.archive.verify;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.adopted.AdoptedFileException;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.store.OfflineFileException;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.takedown.Takedown;

/** Checks a collection's files against its log. Its memory grows only with the damage, and with what erasures removed. */
final class FileAudit {
    private static final Comparator<Verification.Problem> AS_REPORTED =
            Comparator.comparing(Verification.Problem::kind).thenComparing(Verification.Problem::path);

    private final Holdings holdings;
    private final Store store;
    private final Problems problems;
    private final VerifyProgress progress;
    private final LogAudit log;
    private final Set<String> removed = new HashSet<>();

    /** The paths in the entries that have come since the log was first read. */
    private final Set<String> loggedSince = new HashSet<>();

    private final List<StoredFile> absent = new ArrayList<>();
    private final List<Verification.Problem> found = new ArrayList<>();
    private long lastListedEntry;
    private long listed;
    private long erasing;
    long files;
    long bytes;
    long offline;

    FileAudit(Holdings holdings, Problems problems, VerifyProgress progress) {
        this.holdings = holdings;
        this.store = holdings.store();
        this.problems = problems;
        this.progress = progress;
        this.log = new LogAudit(store, problems);
    }

    void run() throws IOException {
        try (FileBuckets buckets = new FileBuckets(holdings.scratch())) {
            store.forEachFile("", path -> list(path, buckets));
            log.catchUp(lastListedEntry, entry -> {
                note(entry);
                for (StoredFile file : entry.added()) {
                    buckets.addLogged(file);
                }
                progress.at("log entries read", entry.number());
            });
            for (int number = 0; number < FileBuckets.COUNT; number++) {
                check(buckets.read(number));
            }
        }
        catchUp();
        absent.stream()
                .filter(file -> !removed.contains(file.path()) && !loggedSince.contains(file.path()))
                .forEach(file -> report("missing", file.path(), "the log has it, with SHA-256 " + file.sha256()));
        found.stream().sorted(AS_REPORTED).forEach(one -> problems.ofFile(one.kind(), one.path(), one.cause()));
    }

    private void list(String path, FileBuckets buckets) throws IOException {
        long entry = LogAudit.numberOf(path);
        lastListedEntry = Math.max(lastListedEntry, entry);
        if (entry == 0
                && !ArchiveLayout.isIn(ArchiveLayout.INCOMING, path)
                && !ArchiveLayout.isIn(ArchiveLayout.LOCAL, path)) {
            buckets.addListed(path);
        }
        progress.at("files listed", ++listed);
    }

    private void check(FileBuckets.Bucket bucket) throws IOException {
        bucket.logged().keySet().removeIf(removed::contains);
        for (StoredFile logged : bucket.logged().values()) {
            measure(logged);
            progress.at("files checked", files);
        }
        for (String path : bucket.listed()) {
            if (!bucket.logged().containsKey(path) && !isUnfinishedWork(path)) {
                // A pipeline may be at work. A file is logged by the time that its work is seen to be done.
                catchUp();
                if (!loggedSince.contains(path) && store.exists(path) && !isBeingWritten(path)) {
                    report("unknown", path, "the log does not have it");
                }
            }
        }
    }

    private void measure(StoredFile logged) throws IOException {
        try {
            StoredFile actual = store.measure(logged.path());
            files++;
            bytes += actual.size();
            if (!actual.equals(logged)) {
                report(
                        "changed",
                        logged.path(),
                        "it has %d bytes with SHA-256 %s, and the log says %d with %s"
                                .formatted(actual.size(), actual.sha256(), logged.size(), logged.sha256()));
            }
        } catch (NoSuchFileException missing) {
            absent.add(logged);
        } catch (OfflineFileException skipped) {
            offline++;
        } catch (IOException e) {
            if (AdoptedFileException.causedByMissingFile(e)) {
                report("missing", logged.path(), Failures.describe(e));
            } else if (store.blamesFile(e)) {
                report("changed", logged.path(), "it cannot be read: " + Failures.describe(e));
            } else {
                throw e;
            }
        }
    }

    private void report(String kind, String path, String cause) {
        found.add(new Verification.Problem(kind, path, null, cause));
    }

    /** An erasure and a mirror, too, store a file before its log entry. */
    private boolean isBeingWritten(String path) throws IOException {
        // An erasure that is stuck on a derived file has stored this, and logs it when it can go on.
        if (erasing > 0 && path.matches(ArchiveLayout.RECEIPTS + "/\\w+/revised-\\d+\\.json")) {
            return true;
        }
        return (erasing > 0 || Rules.isMirror(store)) && isFresh(path);
    }

    /** Whether a file is so new that its writer may yet log it. */
    private boolean isFresh(String path) throws IOException {
        return !store.isOlder(path, Instant.now().minus(Duration.ofHours(1)));
    }

    /** Whether a file may be stored and not logged yet. */
    private boolean isUnfinishedWork(String path) throws IOException {
        if (new Annotations(holdings).unfinished().stream().anyMatch(path::contains)) {
            return true;
        }
        try {
            String id = holdings.receipts().idOfFile(path).orElse(null);
            Receipt receipt =
                    id == null ? null : holdings.receipts().receipt(id).orElse(null);
            if (receipt == null) {
                return false;
            }
            if (store.exists(ArchiveLayout.path(
                            ArchiveLayout.UNFINISHED_RESUBMISSIONS,
                            receipt.accepted().id()))
                    && isFresh(path)) {
                return true;
            }
            String stem = receipt.accepted().stem();
            return receipt.inCustody()
                    ? path.contains(stem) || ArchiveLayout.isIn(ArchiveLayout.RECEIPTS, path)
                    : receipt.awaitsDerivation()
                            && (path.startsWith(ArchiveLayout.path(ArchiveLayout.DERIVED, stem))
                                    || path.startsWith(ArchiveLayout.path(ArchiveLayout.PROVENANCE, stem + "-derive")));
        } catch (IOException unreadable) {
            // The receipt is named when its hash is compared with the log's.
            return false;
        }
    }

    private void catchUp() throws IOException {
        log.catchUp(0, entry -> {
            note(entry);
            entry.added().forEach(file -> loggedSince.add(file.path()));
        });
    }

    private void note(LogEntry entry) {
        String action = entry.takedown() == null ? "" : entry.takedown().action();
        erasing += switch (action) {
            case Takedown.ERASE, Takedown.WITHDRAW -> 1;
            case Takedown.ERASED, Takedown.WITHDRAWN -> -1;
            default -> 0;
        };
        entry.added().forEach(file -> removed.remove(file.path()));
        entry.removed().forEach(file -> removed.add(file.path()));
    }
}
