package org.warcline.ingest.submission.repair;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.SubmissionFiles;
import org.warcline.archive.store.GzipCheck;
import org.warcline.archive.store.StoredFile;

/** Tells from a submission's own files, without the log, whether they are as they were written. */
public record StoredFileCheck(Holdings holdings, String id) {
    /** False also if that cannot be told, as for a receipt of the first release, which has no checksums. */
    public boolean areProven() throws IOException {
        try {
            Receipt receipt = holdings.receipts().receipt(id).orElse(null);
            return receipt != null && hasProvenParts(receipt) && hasSoundFiles(receipt);
        } catch (IOException e) {
            if (holdings.store().blamesFile(e)) {
                return false;
            }
            throw e;
        }
    }

    private boolean hasProvenParts(Receipt receipt) throws IOException {
        List<String> parts = new ArrayList<>(List.of(Receipts.acceptedPath(id)));
        if (receipt.released() != null) {
            parts.add(Receipts.releasedPath(id));
            IntStream.rangeClosed(1, receipt.released().copy().generation())
                    .forEach(generation -> parts.add(Receipts.archivedPath(id, generation)));
        }
        for (String part : parts) {
            if (!holdings.store().read(part).map(Json::isProven).orElse(false)) {
                return false;
            }
        }
        return receipt.released() != null || receipt.inCustody();
    }

    private boolean hasSoundFiles(Receipt receipt) throws IOException {
        Findings findings = receipt.accepted().findings();
        if (receipt.released() != null && findings.total() > findings.listed().size()) {
            GzipCheck.requireSound(holdings, Receipts.findingsPath(id));
        }
        for (StoredFile file : new SubmissionFiles(holdings, receipt).measured()) {
            if (!ArchiveLayout.isIn(ArchiveLayout.DERIVED, file.path()) && !isSound(file)) {
                return false;
            }
        }
        return true;
    }

    boolean isSound(StoredFile file) throws IOException {
        try {
            return holdings.store().measure(file.path()).equals(file);
        } catch (IOException e) {
            if (holdings.store().blamesFile(e)) {
                return false;
            }
            throw e;
        }
    }
}
