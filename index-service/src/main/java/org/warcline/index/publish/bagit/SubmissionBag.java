package org.warcline.index.publish.bagit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import org.warcline.archive.Holdings;
import org.warcline.archive.Warcinfo;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.restore.Restorer;
import org.warcline.archive.store.GzipCheck;
import org.warcline.archive.store.HashCheckedStream;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.DerivedRecordExporter;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.publish.signposting.SubmissionMetadata;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.record.NewRecord;

/**
 * The bag of one released submission.
 *
 * @param index as the caller sees it
 */
record SubmissionBag(CdxIndex index, Receipt receipt, SubmissionMetadata metadata) {
    private static final String BORROWED = ArchiveLayout.DERIVED + "/duplicates-and-annotations.warc.gz";

    private Holdings holdings() {
        return index.holdings();
    }

    void write(OutputStream out, Instant now) throws IOException {
        Accepted submission = receipt.accepted();
        BagWriter bag = new BagWriter(out, submission.stem());
        List<StoredFile> files = new ArrayList<>();
        files.add(bag.add(
                "submitted/" + BagWriter.portableName(submission.name()),
                to -> new Restorer(holdings()).write(submission, to)));
        for (StoredFile derived : derivedFiles()) {
            files.add(bag.add(derived.path(), to -> copy(derived, to)));
            for (DerivedName name : DerivedName.of(derived.path()).orElseThrow().withEarlier()) {
                addEvents(Provenance.path(submission, name.step()), bag).ifPresent(files::add);
            }
        }
        files.add(bag.add(BORROWED, this::writeBorrowed));
        for (Map.Entry<String, String> document :
                metadata.with(crawlTerms()).documents(files).entrySet()) {
            bag.add(document.getKey(), to -> to.write(document.getValue().getBytes(UTF_8)));
        }
        boolean isExact = files.get(0).sha256().equals(submission.id());
        bag.finish(
                ImmutableMap.of(
                        "External-Identifier",
                        metadata.citeAs(),
                        "External-Description",
                        isExact
                                ? "A web archive file exactly as it was submitted, with its derived records and its metadata."
                                : "A web archive file with its derived records and its metadata. The file is not exact: it has the records that were submitted, but is compressed otherwise.",
                        "Bag-Group-Identifier",
                        holdings().name(),
                        "Internal-Sender-Identifier",
                        submission.iri(),
                        "Warcline-Name",
                        submission.name(),
                        "Warcline-Damaged-Places",
                        Long.toString(submission.findings().damage()),
                        "Warcline-Exact",
                        Boolean.toString(isExact)),
                now);
    }

    /** A landing page has the time of arrival, because it reads no records and some may be blocked. A bag can tell when they were captured. */
    private Map<String, List<String>> crawlTerms() throws IOException {
        NavigableSet<String> days = new TreeSet<>();
        RecordTable.each(
                holdings(),
                requireNonNull(receipt.archived()),
                row -> Optional.ofNullable(row.facts().capture())
                        .ifPresent(
                                capture -> days.add(capture.timestamp().replaceFirst("(....)(..)(..).*", "$1-$2-$3"))));
        Map<String, List<String>> terms = new HashMap<>();
        if (!days.isEmpty()) {
            String period = days.size() == 1 ? days.first() : days.first() + "/" + days.last();
            terms.put(
                    "date",
                    metadata.landing().terms().getOrDefault("date", List.of()).stream()
                            .map(date -> date.equals(receipt.accepted().at()) ? period : date)
                            .toList());
        }
        return terms;
    }

    /** A mirror has the files, but no receipt that lists them. */
    private List<StoredFile> derivedFiles() throws IOException {
        if (receipt.derived() != null) {
            return receipt.derived().files();
        }
        List<StoredFile> files = new ArrayList<>();
        for (DerivedName name : DerivedName.stored(holdings().store(), receipt.accepted())) {
            files.add(holdings().store().measure(name.path()));
        }
        return files;
    }

    /** Those of conversions are too many for premis.xml, and stay in their own files. */
    private Optional<StoredFile> addEvents(String path, BagWriter bag) throws IOException {
        if (!holdings().store().exists(path)) {
            return Optional.empty();
        }
        return Optional.of(bag.add(path, to -> GzipCheck.copySound(holdings(), path, to)));
    }

    private void copy(StoredFile file, OutputStream out) throws IOException {
        try (RandomAccessInput input = holdings().store().open(file.path())) {
            new HashCheckedStream(holdings().store(), file, Bytes.of(input).stream(), input.size()).transferTo(out);
        }
    }

    /** A payload is converted only once, so what belongs to a duplicate lies with the submission that has its original. */
    private void writeBorrowed(OutputStream to) throws IOException {
        String id = receipt.accepted().id();
        Archived copy = requireNonNull(receipt.archived());
        try (GzipWriter out = new GzipWriter(to::write, GzipWriter.NORMAL);
                RecordReader reader = new RecordReader(RequestClient.scratch(holdings()))) {
            out.member(Warcinfo.of(
                    holdings(),
                    NewRecord.id(UUID.randomUUID()),
                    BORROWED.replaceFirst(".*/", ""),
                    "records that other files hold about this submission"));
            DerivedRecordExporter derived = new DerivedRecordExporter(
                    index, (submission, ordinal) -> submission.equals(id), out, new HashSet<>());
            RecordTable.each(holdings(), copy, row -> {
                if (row.facts().capture() != null) {
                    StoredRecord capture = index.asIndexed(receipt.accepted(), copy, row);
                    if (!derived.payloadOwner(capture, row).submission().equals(id)) {
                        derived.write(capture, row, reader);
                    }
                }
            });
            derived.writeAnnotations();
        }
    }
}
