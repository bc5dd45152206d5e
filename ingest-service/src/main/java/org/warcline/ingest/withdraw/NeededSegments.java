package org.warcline.ingest.withdraw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.SegmentMarks;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.restore.SubmittedRecords;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.facts.Segment;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.NewRecord;

/**
 * The continuation records of a submission that a capture in another file needs. They stay in the collection, as a
 * small submission of their own.
 */
final class NeededSegments {
    private static final String SOURCE = "the withdrawal of submission ";

    private final Holdings holdings;
    private final Accepted submission;
    private final Archived copy;
    private final List<Row> needed = new ArrayList<>();
    private final Set<String> neededBy = new TreeSet<>();

    NeededSegments(Holdings holdings, Receipt receipt) throws IOException {
        this.holdings = holdings;
        this.submission = receipt.accepted();
        this.copy = requireNonNull(receipt.archived());
        if (submission.segments() > 0) {
            find();
        }
        if (!needed.isEmpty() && Strings.nullToEmpty(submission.source()).startsWith(SOURCE)) {
            throw new RefusedException("%s holds only segments that %s needs. Withdraw that first."
                    .formatted(submission.name(), String.join(", ", neededBy)));
        }
    }

    private void find() throws IOException {
        ListMultimap<String, Row> own =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        RecordTable.each(holdings, copy, row -> {
            if (row.facts().segment() != null && row.facts().capture() == null) {
                own.put(row.facts().segment().origin(), row);
            }
        });
        SegmentMarks marks = new SegmentMarks(holdings);
        marks.addMissing(false);
        for (String origin : own.keySet()) {
            Map<Long, String> elsewhere = new HashMap<>();
            for (String other : marks.submissionsWith(origin)) {
                noteSegments(other, origin, elsewhere);
            }
            for (Row row : own.get(origin)) {
                if (elsewhere.containsKey(1L)
                        && !elsewhere.containsKey(
                                requireNonNull(row.facts().segment()).number())) {
                    needed.add(row);
                    neededBy.add(requireNonNull(elsewhere.get(1L)));
                }
            }
        }
    }

    /** Notes, by their numbers, the name of a file that has segments of a record and stays. */
    private void noteSegments(String id, String origin, Map<Long, String> names) throws IOException {
        Accepted other = holdings.receipts().accepted(id).orElse(null);
        Archived stored = holdings.receipts().latestCopy(id).orElse(null);
        if (other != null
                && stored != null
                && !id.equals(submission.id())
                && !holdings.rules().takedowns().submissions().withdrawing().contains(id)) {
            RecordTable.each(holdings, stored, row -> {
                Segment segment = row.facts().segment();
                if (segment != null && segment.origin().equals(origin)) {
                    names.put(segment.number(), other.name());
                }
            });
        }
    }

    private String name() {
        return "segments-of-" + submission.id().substring(0, Accepted.SHORTEST_ID) + ".warc.gz";
    }

    Optional<String> note() {
        return needed.isEmpty()
                ? Optional.empty()
                : Optional.of("What %s needs of its segments stays, as the submission %s."
                        .formatted(String.join(", ", neededBy), name()));
    }

    /** The file is the same each time, so that a second try adds nothing. */
    void submit(SubmissionService submissions) throws IOException {
        if (needed.isEmpty()) {
            return;
        }
        try (Spool file = new Spool(holdings.scratch());
                GzipWriter out = new GzipWriter(file, GzipWriter.NORMAL);
                SubmittedRecords records = new SubmittedRecords(holdings, copy)) {
            String fields = "description: segments kept from " + submission.iri() + ", which was withdrawn\r\n";
            out.member(new NewRecord("warcinfo", NewRecord.id(submission.id(), "segments"), submission.at())
                    .block("application/warc-fields", Bytes.of(fields.getBytes(UTF_8))));
            for (Row row : needed) {
                out.copy(records.stored(row));
            }
            submissions.submit(
                    holdings, OfferedFile.from(SOURCE + submission.id(), name(), null), file.bytes().stream());
        }
    }
}
