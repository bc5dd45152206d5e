package org.warcline.ingest.announce;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.adopted.AdoptionNote;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.log.Step;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.GzipCheck;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.framing.Framing;

/**
 * Documents that a submission was accepted. It writes the provenance events and the log entry, and copies the
 * submitted file to originals/ if that must be kept.
 */
public final class AcceptanceRecorder {
    private AcceptanceRecorder() {}

    public static void record(Holdings holdings, Accepted submission) throws IOException {
        Store store = holdings.store();
        Custody incoming = submission.inCustody();
        Step step = holdings.step(submission, "accepted");
        step.include(store.recent().measure(Receipts.acceptedPath(submission.id())));
        StoredFile original = submission
                .original()
                .map(path -> new StoredFile(path, submission.size(), submission.id()))
                .orElse(null);
        if (original != null) {
            copyIfAbsent(store, incoming.submitted(), original.path());
            step.include(original);
        }
        if (submission.findings().total() > submission.findings().listed().size()) {
            if (!store.exists(Receipts.findingsPath(submission.id()))) {
                GzipCheck.requireSound(holdings, incoming.findings());
            }
            copyIfAbsent(store, incoming.findings(), Receipts.findingsPath(submission.id()));
            step.include(store.measure(Receipts.findingsPath(submission.id())));
        }
        Provenance.record(holdings, step, submission, "ingest", events(submission, original));
        if (submission.adoption() == null) {
            step.log();
        } else {
            step.logWith(new AdoptionNote(
                    requireNonNull(submission.source()),
                    submission.id(),
                    submission.adoption().lent(),
                    null,
                    null));
        }
    }

    private static void copyIfAbsent(Store store, String incomingPath, String path) throws IOException {
        if (!store.exists(path)) {
            store.copy(incomingPath, path);
        }
    }

    private static List<PremisEvent> events(Accepted submission, @Nullable StoredFile original) {
        Framing framing = submission.framing();
        Findings findings = submission.findings();
        PremisEvent.Outcome validity = findings.damage() > 0
                ? PremisEvent.Outcome.FAIL
                : findings.warnings() > 0 ? PremisEvent.Outcome.WARNING : PremisEvent.Outcome.SUCCESS;
        List<PremisEvent> events = new ArrayList<>(List.of(
                PremisEvent.success(
                        PremisEvent.Type.INGESTION,
                        submission.adoption() != null
                                ? "Adopted %s at %s. It stays where it is, and the log has its location."
                                        .formatted(submission.name(), submission.at())
                                : "Took %s into custody at %s.%s"
                                        .formatted(
                                                submission.publicName(),
                                                submission.at(),
                                                original == null ? "" : " It is kept as " + original.path() + "."),
                        null),
                PremisEvent.success(
                        PremisEvent.Type.DIGEST_CALCULATION,
                        "Computed the SHA-256 of the file, of each payload, and of the file's %s uncompressed bytes: %s."
                                .formatted(framing.uncompressedSize(), framing.uncompressedSha256()),
                        null),
                new PremisEvent(
                        PremisEvent.Type.VALIDATION,
                        validity,
                        "Checked the compression, lengths and declared digests of %s records. Findings: %s."
                                .formatted(framing.records(), findings.counts().isEmpty() ? "none" : findings.counts()),
                        findings.listed().stream()
                                .map(finding -> finding.code() + " at " + finding.at() + ": " + finding.cause())
                                .toList(),
                        null,
                        List.of(),
                        List.of())));
        if (submission.checksum() != null) {
            events.add(2, PremisEvent.checksumMatched(submission.checksum(), submission.source()));
        }
        if (framing.migrated()) {
            events.add(PremisEvent.success(
                    PremisEvent.Type.MIGRATION,
                    "Wrote the %s records anew as WARC 1.1, with their blocks and capture dates unchanged."
                            .formatted(framing.format()),
                    null));
        }
        return events;
    }
}
