package org.warcline.ingest.submission.repair;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.CopyTotals;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.record.Digest;

/** Writes the lost or damaged parts of a receipt again, from the log, the other parts and the submitted file. */
record ReceiptRebuilder(Holdings holdings, String id, ResubmittedFile.Source submitted) {
    private static final Pattern ARCHIVED = Pattern.compile("archived(?:-(\\d{1,9}))?\\.json");
    /** A part is written a moment before its log entry. */
    private static final int SECONDS_BEFORE_ENTRY = 3;

    static boolean canRebuild(StoredFile part) {
        return part.name().matches("accepted\\.json|released\\.json")
                || ARCHIVED.matcher(part.name()).matches();
    }

    /** The very bytes that were logged, if they can be guessed, and else a part that says the same. */
    byte[] rebuild(LoggedFiles.Logged logged) throws IOException {
        Instant entered = Instant.parse(logged.entry().at());
        for (int earlier = 0; earlier <= SECONDS_BEFORE_ENTRY; earlier++) {
            Versioned part = part(logged, entered.minusSeconds(earlier).toString());
            // The first release wrote no checksum.
            for (byte[] document : List.of(Json.document(part), Json.document(Json.MAPPER.valueToTree(part)))) {
                if (Digest.of(Digest.SHA_256, Bytes.of(document))
                        .hex()
                        .equals(logged.file().sha256())) {
                    return document;
                }
            }
        }
        return Json.document(part(logged, logged.entry().at()));
    }

    private Versioned part(LoggedFiles.Logged logged, String at) throws IOException {
        Matcher archived = ARCHIVED.matcher(logged.file().name());
        if (archived.matches()) {
            return archived(archived.group(1) == null ? 1 : Integer.parseInt(archived.group(1)), logged.entry(), at);
        }
        return logged.file().name().equals("released.json")
                ? released(logged.entry(), at)
                : accepted(logged.entry(), at);
    }

    private Archived archived(int generation, LogEntry entry, String at) throws IOException {
        StoredFile table = added(entry, path -> Receipts.isRecordTable(path)).orElseThrow();
        CopyTotals totals = new CopyTotals();
        StoredFile file = added(entry, path -> ArchiveLayout.isIn(ArchiveLayout.WARCS, path))
                .orElseThrow();
        RecordTable.each(holdings, totals.of(generation, at, file, table), totals::add);
        return totals.of(generation, at, file, table);
    }

    private Released released(LogEntry entry, String at) throws IOException {
        // Each generation that it removed had a file and a table.
        int generation = 1 + entry.removed().size() / 2;
        Archived copy = holdings.receipts()
                .archived(id, generation)
                .orElseThrow(() -> Failures.missing(holdings.store(), Receipts.archivedPath(id, generation)));
        return new Released(
                at,
                copy,
                entry.removed(),
                null,
                null,
                added(entry, Receipts::isRecipes).orElse(null),
                null);
    }

    /** Where the file came from, and with which checksum, is then only in its PREMIS events. */
    private Accepted accepted(LogEntry entry, String at) throws IOException {
        Accepted fresh = submitted.get().accepted();
        String events = added(entry, path -> ArchiveLayout.isIn(ArchiveLayout.PROVENANCE, path))
                .orElseThrow()
                .path();
        // The paths of its files come from its first name, which need not be the one that it has now.
        String name =
                Provenance.originalNames(holdings, events).stream().findFirst().orElse(fresh.publicName());
        if (!events.startsWith(ArchiveLayout.path(ArchiveLayout.PROVENANCE, Accepted.stem(name, id)))) {
            throw new UndecodableException("the file's first name is lost too. Submit it under that name");
        }
        // An attachment's events do not have its own name.
        boolean isAsOffered = name.equals(fresh.publicName());
        boolean isKept = added(entry, path -> ArchiveLayout.isIn(ArchiveLayout.ORIGINALS, path))
                .isPresent();
        boolean hasHadRound = !holdings.store()
                .list(ArchiveLayout.path(ArchiveLayout.DERIVATION_ROUNDS, id))
                .isEmpty();
        return new Accepted(
                id,
                isAsOffered ? fresh.name() : name,
                fresh.size(),
                at,
                fresh.custody(),
                entry.number() - 1,
                hasHadRound,
                isKept,
                fresh.framing(),
                fresh.types(),
                fresh.segments(),
                fresh.findings(),
                null,
                null,
                !isKept && !fresh.framing().reversible(),
                null,
                fresh.newest(),
                null,
                isAsOffered ? fresh.attachedTo() : null);
    }

    private static Optional<StoredFile> added(LogEntry entry, Predicate<String> wanted) {
        return entry.added().stream().filter(file -> wanted.test(file.path())).findFirst();
    }
}
