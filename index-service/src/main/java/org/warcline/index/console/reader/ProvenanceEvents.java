package org.warcline.index.console.reader;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.warcline.archive.Holdings;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.provenance.RecordedEvent;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.SubmissionFiles;
import org.warcline.events.event.DerivedRecord;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/** Reads the PREMIS events that the pages of a submission and of a capture show as their history. */
public final class ProvenanceEvents {
    private ProvenanceEvents() {}

    public static List<RecordedEvent> ofSubmission(Holdings holdings, Receipt receipt, Caller caller)
            throws IOException {
        List<RecordedEvent> events = new ArrayList<>();
        SubmissionFiles files = new SubmissionFiles(holdings, receipt);
        files.requirePresent(files.provenance());
        for (String step : Provenance.steps(receipt)) {
            events.addAll(
                    !caller.may(Rights.READ_LOG, holdings)
                            ? RecordedEvent.publicOfStep(holdings, receipt.accepted(), step)
                            : RecordedEvent.ofStep(holdings, receipt.accepted(), step));
        }
        return events;
    }

    /** The events that name the record, and for a text the one that its whole file shares. */
    static List<RecordedEvent> ofConversions(
            Holdings holdings, Accepted owner, List<DerivedRecord> derived, String recordId) throws IOException {
        List<RecordedEvent> events = new ArrayList<>();
        for (String file : derived.stream().map(DerivedRecord::file).distinct().toList()) {
            boolean hasText = derived.stream()
                    .anyMatch(record ->
                            record.file().equals(file) && record.contentType().startsWith("text/plain"));
            for (DerivedName name : DerivedName.of(file).orElseThrow().withEarlier()) {
                RecordedEvent.ofStep(holdings, owner, name.step()).stream()
                        .filter(event -> event.objects().contains(recordId)
                                || (hasText && event.objects().contains(name.path())))
                        .forEach(events::add);
            }
        }
        return events;
    }
}
