package org.warcline.convert.derive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.Software;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.convert.rule.Policy;
import org.warcline.events.Bus;
import org.warcline.events.Publisher;
import org.warcline.events.Topic;
import org.warcline.events.event.DerivedRecord;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.Decoder;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;

/** The derived records of one range of an archive file's ordinals, under one version of the policy. */
record DerivedFile(Holdings holdings, Accepted submission, Archived copy, Policy policy, long first) {
    static final int ORDINALS = 2000;

    /** Writes the file unless it is there, and announces what the stored one holds. The result lists no file if there is nothing to derive. */
    Derived derive(Bus bus) throws IOException {
        String path = String.format(
                Locale.ROOT,
                "derived/%s-%d-%08d-policy%d.warc.gz",
                submission.stem(),
                copy.generation(),
                first,
                policy.version());
        Step step = holdings.step(submission, "derived " + path);
        StoredFile file =
                holdings.store().exists(path) ? step.include(holdings.store().measure(path)) : write(step, path);
        if (file == null) {
            return new Derived(policy.version(), WarcDate.now(), 0, 0, 0, List.of());
        }
        step.log();
        return announce(file, bus.publisher().batch());
    }

    private @Nullable StoredFile write(Step step, String path) throws IOException {
        Derivation derivation = new Derivation(policy, submission.id());
        try (RandomAccessInput input = holdings.store().open(copy.file().path());
                RecordTable table = new RecordTable(holdings, copy.table().path());
                RecordReader reader = new RecordReader(holdings.scratch());
                Draft draft = holdings.store().draft();
                GzipWriter out = new GzipWriter(draft, GzipWriter.NORMAL)) {
            Bytes stored = Bytes.of(input, RecordReader.WINDOW);
            Row row;
            for (long ordinal = first; ordinal < first + ORDINALS && (row = table.row(ordinal)) != null; ordinal++) {
                if (Derivation.concerns(row)) {
                    if (draft.size() == 0) {
                        warcinfo(path).feed(out);
                        out.endMember();
                    }
                    for (WarcRecord derived : derivation.of(row, reader.read(row.memberIn(stored)))) {
                        derived.feed(out);
                        out.endMember();
                    }
                }
            }
            return draft.size() == 0 ? null : step.publish(draft, path);
        }
    }

    private WarcRecord warcinfo(String path) throws IOException {
        String fields =
                "software: %s %s\r\nformat: WARC File Format 1.1\r\nisPartOf: %s\r\nsource: %s\r\ndescription: derived by conversion policy %s\r\n"
                        .formatted(
                                Software.NAME,
                                Software.VERSION,
                                holdings.name(),
                                copy.file().path(),
                                policy.version());
        return new NewRecord("warcinfo", NewRecord.id(submission.id(), path), WarcDate.now())
                .with("WARC-Filename", path.substring(path.indexOf('/') + 1))
                .block("application/warc-fields", Bytes.of(fields.getBytes(UTF_8)));
    }

    private Derived announce(StoredFile file, Publisher.Batch events) throws IOException {
        long metadata = 0;
        long conversions = 0;
        long failures = 0;
        try (RandomAccessInput input = holdings.store().open(file.path());
                GzipDecoder gzip = new GzipDecoder();
                Spool spool = new Spool(holdings.scratch())) {
            Bytes bytes = Bytes.of(input, RecordReader.WINDOW);
            for (long offset = 0, end; offset < bytes.size(); offset = end, spool.clear()) {
                end = gzip.decode(bytes, offset, spool, Decoder.Limit.NONE);
                WarcRecord record = WarcRecord.parse(spool.bytes());
                Header header = record.header();
                OptionalLong ordinal = WarcRecord.number(header.first(Ascii.toLowerCase(Derivation.ORDINAL)));
                if (ordinal.isPresent()) {
                    String rule = header.first(Ascii.toLowerCase(Derivation.RULE));
                    metadata += rule == null ? 1 : 0;
                    conversions += rule == null ? 0 : 1;
                    failures += WarcRecord.number(header.first(Ascii.toLowerCase(Derivation.FAILURES)))
                            .orElse(0);
                    events.send(
                            Topic.DERIVED,
                            new DerivedRecord(
                                    holdings.name(),
                                    submission.id(),
                                    ordinal.getAsLong(),
                                    policy.version(),
                                    record.type(),
                                    requireNonNull(header.first("warc-record-id")),
                                    rule,
                                    requireNonNull(header.first("content-type")),
                                    file.name(),
                                    offset,
                                    end - offset));
                }
            }
        }
        events.await();
        return new Derived(policy.version(), WarcDate.now(), metadata, conversions, failures, List.of(file));
    }
}
