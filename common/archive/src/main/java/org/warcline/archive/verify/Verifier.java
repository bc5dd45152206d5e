package org.warcline.archive.verify;

import com.fasterxml.jackson.databind.MappingIterator;
import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.adopted.AdoptedFileException;
import org.warcline.archive.copy.Originals;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.copy.RowCheck;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.OfflineFileException;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.Octets;
import org.warcline.warc.record.WarcRecord;

/** Checks the log, the record tables and our revisits against the stored bytes. It needs nothing but the archive. */
public final class Verifier {
    private final Holdings holdings;
    private final VerifyProgress progress;
    private final Problems problems = new Problems();
    private final Map<String, BitSet> unsound = new HashMap<>();
    private long records;
    private long revisits;
    private long inProgress;

    private Verifier(Holdings holdings, VerifyProgress progress) {
        this.holdings = holdings;
        this.progress = progress;
    }

    public static Verification verify(Holdings holdings) throws IOException {
        return verify(holdings, VerifyProgress.NONE);
    }

    public static Verification verify(Holdings holdings, VerifyProgress progress) throws IOException {
        return new Verifier(holdings, progress).run();
    }

    private Verification run() throws IOException {
        FileAudit audit = new FileAudit(holdings, problems, progress);
        audit.run();
        // Revisits are checked last, when it is known which records are unsound. Their copies wait in a scratch file.
        try (Spool withRevisits = new Spool(holdings.scratch(), 1 << 20);
                Originals originals = new Originals(holdings)) {
            holdings.receipts().forEachId(id -> {
                Archived copy = checkSubmission(id);
                if (copy != null && copy.duplicates() > 0) {
                    withRevisits.write(Json.compact(copy));
                }
                progress.at("records checked", records);
            });
            try (MappingIterator<Archived> copies =
                    Json.MAPPER.readerFor(Archived.class).readValues(withRevisits.bytes().stream())) {
                while (copies.hasNextValue()) {
                    Archived copy = copies.nextValue();
                    orReport(copy.table().path(), () -> checkRevisits(copy, originals));
                    progress.at("revisits checked", revisits);
                }
            }
        }
        return new Verification(
                audit.files,
                audit.bytes,
                records,
                revisits,
                inProgress,
                problems.count(),
                problems.listed(),
                null,
                audit.offline == 0 ? null : audit.offline);
    }

    /** Returns its archive copy, if it has a final one. */
    private @Nullable Archived checkSubmission(String id) {
        List<Archived> copies = new ArrayList<>();
        orReport(Receipts.folder(id), () -> {
            Receipt receipt = holdings.receipts().receipt(id).orElse(null);
            if (receipt != null && receipt.inCustody() && receipt.released() == null) {
                checkCustody(receipt.accepted());
            } else if (receipt != null && receipt.archived() != null) {
                copies.add(receipt.archived());
            }
        });
        copies.forEach(copy -> orReport(copy.table().path(), () -> checkRecords(copy)));
        return Iterables.getFirst(copies, null);
    }

    private interface Check {
        void run() throws IOException;
    }

    /** One unreadable file must not hide what is wrong with the others. */
    private void orReport(String path, Check check) {
        try {
            check.run();
        } catch (IOException | RuntimeException e) {
            if (!OfflineFileException.caused(e)
                    && problems.listed().stream()
                            .noneMatch(problem -> problem.path().startsWith(path))) {
                problems.ofFile("changed", path, Failures.describe(e));
            }
        }
    }

    private void checkCustody(Accepted submission) throws IOException {
        inProgress++;
        if (submission.adoption() != null) {
            return;
        }
        String path = submission.inCustody().submitted();
        try {
            if (!holdings.store().measure(path).sha256().equals(submission.id())) {
                problems.ofFile("changed", path, "it is no longer " + submission.name() + " as it was submitted");
            }
        } catch (NoSuchFileException gone) {
            if (holdings.receipts().released(submission.id()).isEmpty()) {
                problems.ofFile("missing", path, "it held " + submission.name() + ", which is not released yet");
            }
        }
    }

    private void checkRecords(Archived copy) throws IOException {
        String path = copy.file().path();
        if (!holdings.store().exists(path)) {
            problems.ofFile("missing", path, "its receipt has it");
            return;
        }
        try (RandomAccessInput input = holdings.store().open(path);
                RecordTable table = new RecordTable(holdings, copy.table().path());
                RecordReader reader = new RecordReader(holdings.scratch())) {
            // A read of an adopted file fails as a whole, so a small window keeps sound records from being blamed.
            Bytes file =
                    holdings.adopted().isOutside(path) ? Bytes.of(input, 4096) : Bytes.of(input, RecordReader.WINDOW);
            long end = 0;
            for (Row row; (row = table.next()) != null; end = row.offset() + row.length()) {
                records++;
                Optional<String> fault;
                try {
                    fault = row.offset() == end
                            ? faultOf(row, file, reader)
                            : Optional.of("the table leaves a gap before the record");
                } catch (AdoptedFileException named) {
                    // The check of the whole file has reported it. What is left to tell is which revisits depend on it.
                    fault = Optional.empty();
                    unsound.computeIfAbsent(path, any -> new BitSet()).set(Math.toIntExact(row.ordinal()));
                }
                if (fault.isPresent()) {
                    unsound.computeIfAbsent(path, any -> new BitSet()).set(Math.toIntExact(row.ordinal()));
                    problems.ofRecord("changed", path, row, fault.get());
                }
            }
            if (end != file.size()) {
                problems.ofFile(
                        "changed", path, "it has %d bytes, and its table accounts for %d".formatted(file.size(), end));
            }
        }
    }

    private static Optional<String> faultOf(Row row, Bytes file, RecordReader reader) throws IOException {
        Optional<String> fault = RowCheck.fault(row, file, reader);
        return fault.isEmpty() && row.revisit() == null && row.erased() == null
                ? contradiction(row.facts(), reader.read(row.memberIn(file)))
                : fault;
    }

    private static Optional<String> contradiction(Facts facts, WarcRecord record) throws IOException {
        if (!Objects.equals(facts.id(), record.header().first("warc-record-id"))) {
            return Optional.of("the record is not the one that the table has here");
        }
        if (facts.content() != null
                && !Payload.of(record)
                        .digest(Digest.SHA_256)
                        .hex()
                        .equals(facts.content().sha256())) {
            return Optional.of("the payload does not have the SHA-256 that the table has for it");
        }
        return Optional.empty();
    }

    private void checkRevisits(Archived copy, Originals originals) throws IOException {
        try (RecordTable table = new RecordTable(holdings, copy.table().path())) {
            for (Row row; (row = table.next()) != null; ) {
                if (row.revisit() != null) {
                    revisits++;
                    if (!hasOriginal(row, originals)) {
                        Original original = row.revisit().original();
                        problems.ofRecord(
                                "orphan",
                                copy.file().path(),
                                row,
                                "the revisit of %s has lost its original, record %d of %s"
                                        .formatted(
                                                Octets.escapeBlanks(Ascii.truncate(
                                                        String.valueOf(
                                                                row.facts().url()),
                                                        300,
                                                        "...")),
                                                original.ordinal(),
                                                nameOf(original.submission())));
                    }
                }
            }
        }
    }

    private String nameOf(String submission) {
        try {
            Archived copy = holdings.receipts().latestCopy(submission).orElse(null);
            return copy != null && holdings.adopted().isOutside(copy.file().path())
                    ? "the adopted file "
                            + holdings.adopted().locationOf(copy.file().path())
                    : "submission " + submission;
        } catch (IOException unreadable) {
            return "submission " + submission;
        }
    }

    private boolean hasOriginal(Row revisit, Originals originals) {
        try {
            return originals.of(revisit) instanceof Originals.Stands original
                    && !unsound.getOrDefault(original.record().copy().file().path(), new BitSet(0))
                            .get(Math.toIntExact(original.record().row().ordinal()));
        } catch (IOException unreadableTable) {
            return false;
        }
    }
}
