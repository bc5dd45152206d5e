package org.warcline.archive.receipt;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.json.Json;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.record.WarcRecord;

/** The stored files that a submission's receipt shows it to have. The log knows them too, but cannot be asked by name. */
public record SubmissionFiles(Holdings holdings, Receipt receipt) {
    /** Those whose size and hash the receipt has. */
    public List<StoredFile> measured() {
        Accepted submission = receipt.accepted();
        Released released = receipt.released();
        List<StoredFile> files = new ArrayList<>();
        if (released != null) {
            files.addAll(List.of(released.copy().file(), released.copy().table()));
            Optional.ofNullable(released.recipes()).ifPresent(files::add);
            released.originalOf(submission)
                    .ifPresent(path -> files.add(new StoredFile(path, submission.size(), submission.id())));
        }
        files.addAll(receipt.derived() == null ? List.of() : receipt.derived().files());
        return files;
    }

    /** The files of PREMIS events that must be there. */
    public List<String> provenance() throws IOException {
        Accepted submission = receipt.accepted();
        if (receipt.released() == null || receipt.inCustody()) {
            return List.of();
        }
        List<String> paths =
                new ArrayList<>(List.of(Provenance.path(submission, "ingest"), Provenance.path(submission, "dedupe")));
        for (int generation = 2; generation <= receipt.released().copy().generation(); generation++) {
            if (holdings.store().exists(Receipts.revisedPath(submission.id(), generation))) {
                paths.add(Provenance.path(submission, Provenance.erasureStep(generation)));
            }
        }
        for (StoredFile derived : receipt.derived() == null
                ? List.<StoredFile>of()
                : receipt.derived().files()) {
            // One that an erasure has written again keeps the events of the name that it had before.
            List<String> candidates = DerivedName.of(derived.path()).stream()
                    .flatMap(name -> name.withEarlier().stream())
                    .map(name -> Provenance.path(submission, name.step()))
                    .toList();
            if (anyExists(candidates) ? candidates.size() == 1 : hasEvents(derived)) {
                paths.addAll(candidates);
            }
        }
        return paths;
    }

    /** Only conversions and failures are events, so a file that merely describes payloads has none. */
    private boolean hasEvents(StoredFile derived) throws IOException {
        Derived all = requireNonNull(receipt.derived());
        if (all.conversions() + all.failures() == 0) {
            return false;
        }
        try (MemberFile file = new MemberFile(holdings, derived.path())) {
            for (WarcRecord record; (record = file.next()) != null; ) {
                if (record.type().equals("conversion")
                        || (record.type().equals("metadata")
                                && !Json.MAPPER
                                        .readTree(record.block().stream())
                                        .path("failures")
                                        .isEmpty())) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            if (Failures.isDamage(e)) {
                return true;
            }
            throw e;
        }
    }

    private boolean anyExists(List<String> paths) throws IOException {
        for (String path : paths) {
            if (holdings.store().exists(path)) {
                return true;
            }
        }
        return false;
    }

    /** All that must be there, as far as the receipt tells. */
    public List<String> paths() throws IOException {
        Accepted submission = receipt.accepted();
        List<String> paths = new ArrayList<>(provenance());
        measured().forEach(file -> paths.add(file.path()));
        if (receipt.released() != null) {
            for (int generation = 1; generation <= receipt.released().copy().generation(); generation++) {
                paths.add(Receipts.archivedPath(submission.id(), generation));
            }
            if (submission.findings().hasUnlisted()) {
                paths.add(Receipts.findingsPath(submission.id()));
            }
        }
        return paths;
    }

    /** For an answer that would otherwise leave a lost file out. During an erasure, files come and go. */
    public void requirePresent(List<String> paths) throws IOException {
        for (String path : paths) {
            if (!holdings.store().exists(path)
                    && holdings.currentRules().takedowns().erasing().isEmpty()) {
                throw Failures.missing(holdings.store(), path);
            }
        }
    }
}
