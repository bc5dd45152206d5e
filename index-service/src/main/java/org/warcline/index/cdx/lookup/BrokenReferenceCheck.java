package org.warcline.index.cdx.lookup;

import java.io.IOException;
import java.util.Optional;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.facts.Segment;
import org.warcline.warc.finding.Fault;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Span;

/**
 * Finds the revisits and segments of a submission that refer to records which the collection lacks. The result is not
 * stored, because any later file may supply them.
 */
public final class BrokenReferenceCheck {
    private BrokenReferenceCheck() {}

    public static Findings check(CdxIndex index, Accepted submission, Archived copy) throws IOException {
        Holdings holdings = index.holdings();
        Findings.Tally findings = new Findings.Tally();
        if (!submission.hasLinks()) {
            return findings.result();
        }
        RevisitResolver revisits = new RevisitResolver(index);
        try (RecordTable table = new RecordTable(holdings, copy.table().path())) {
            for (Row row; (row = table.next()) != null; ) {
                if (index.visibility().hides(submission.id(), row.facts())) {
                    continue;
                }
                StoredRecord record = row.facts().refersTo() == null
                        ? StoredRecord.of(holdings.name(), submission.id(), copy, row)
                        : index.asIndexed(submission, copy, row);
                if (record.refersTo() != null
                        && record.capture() != null
                        && !RevisitResolver.hasEmptyPayload(record)
                        && revisits.original(record).isEmpty()) {
                    findings.add(Fault.UNRESOLVED_REVISIT.at(
                            row.source(), "the collection has no original for the revisit of " + record.url()));
                } else if (record.segment() != null) {
                    check(RecordSegments.of(index, record.segment().origin()), record.segment(), row.source())
                            .ifPresent(findings::add);
                }
            }
        }
        return findings.result();
    }

    private static Optional<Finding> check(RecordSegments segments, Segment segment, Span at) throws IOException {
        if (segments.gap() != null) {
            return Optional.of(Fault.INCOMPLETE_SEGMENTS.at(at, segments.gap()));
        }
        // The digest is checked at the first segment, which declares it, and at the last, which completes it.
        if (segment.number() > 1 && segment.totalLength() == null) {
            return Optional.empty();
        }
        Scratch scratch = segments.holdings().scratch();
        try (RecordReader reader = new RecordReader(scratch);
                Spool spool = new Spool(scratch)) {
            return RecordSegments.contradiction(segments.join(reader, spool))
                    .map(cause -> Fault.FALSE_PAYLOAD_DIGEST.at(at, cause));
        }
    }
}
