package org.warcline.convert.derive;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.table.Row;
import org.warcline.convert.identify.IdentifiedFormat;
import org.warcline.convert.metadata.ConversionAttempt;
import org.warcline.convert.metadata.PayloadDescription;
import org.warcline.convert.metadata.PayloadDetails;
import org.warcline.convert.policy.ConversionPolicy;
import org.warcline.convert.policy.ConversionRule;
import org.warcline.convert.workers.WorkerLease;
import org.warcline.convert.workers.WorkerPool;
import org.warcline.convert.workers.protocol.DecodedPayload;
import org.warcline.convert.workers.protocol.PayloadException;
import org.warcline.convert.workers.protocol.ResultBuffer;
import org.warcline.events.event.DerivedRecord;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.url.Iri;

/**
 * Writes the conversion and metadata records of one derived file, payload by payload. If a parser cannot handle a
 * payload, the failure is recorded and the next payload goes on.
 */
final class DerivedFileWriter implements Closeable {

    /** Takes a record, whose block is valid only during the call. */
    interface Output {
        void add(WarcRecord record) throws IOException;
    }

    /** The payloads have turned out to hold more than was allowed for. */
    static final class AllowanceExceededException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    /** The rule whose results are in the buffer. */
    private record AppliedRule(ConversionRule rule, List<String> notes, boolean supersedes) {}

    private final WorkerPool pool;
    private final ConversionPolicy policy;
    private final String submission;
    private final int pass;
    private final String warcinfo;
    private final Clock clock;
    private final Spool decoded;
    private final ResultBuffer results;
    private long allowance = Long.MAX_VALUE;
    private boolean rechecks;

    /** @param warcinfo the ID of the record that the pass's file begins with */
    DerivedFileWriter(
            WorkerPool pool,
            ConversionPolicy policy,
            String submission,
            int pass,
            String warcinfo,
            Scratch scratch,
            Clock clock) {
        this.pool = pool;
        this.clock = clock;
        this.policy = policy;
        this.submission = submission;
        this.pass = pass;
        this.warcinfo = warcinfo;
        this.decoded = new Spool(scratch);
        this.results = new ResultBuffer(scratch);
    }

    /** Lets it decode only so many bytes of all payloads together, and then throw {@link AllowanceExceededException}. */
    void allowOnly(long bytes) {
        allowance = bytes;
    }

    /** Has it check what earlier passes say of a payload, and supersede that if it is wrong. */
    void recheckEarlierPasses() {
        rechecks = true;
    }

    private StoredPayload decode(Row row, WarcRecord stored) throws IOException {
        Response response = Response.of(stored);
        long limit = pool.config().limits().output();
        DecodedPayload payload = DecodedPayload.of(
                response, requireNonNullElse(stored.target(), ""), decoded, allowance < limit ? allowance + 1 : limit);
        allowance -= payload.bytes().size();
        if (allowance < 0) {
            throw new AllowanceExceededException();
        }
        return new StoredPayload(row, response, payload);
    }

    /** Revisits share the results of their originals, and an empty payload has nothing to describe. */
    static boolean hasPayloadToDescribe(Row row) {
        return row.revisit() == null
                && row.facts().content() != null
                && (row.facts().content().size() > 0 || row.facts().segment() != null);
    }

    /** The conversions that the payload lacks, then a metadata record. Only its first has the links. */
    void derive(Row row, WarcRecord stored, @Nullable PayloadHistory earlier, Output out) throws IOException {
        List<PayloadDescription.Conversion> conversions = new ArrayList<>();
        List<PayloadDescription.Failure> failures = new ArrayList<>();
        PayloadDetails details = PayloadDetails.NONE;
        PayloadDescription known;
        AppliedRule last = null;
        boolean supersedes;
        StoredPayload payload = decode(row, stored);
        if (payload.decoded().bytes().size() == 0 && payload.decoded().defect() == null) {
            // The record table counts a head that only browsers find, or the header of an empty gzip file.
            return;
        }
        try (WorkerLease worker = pool.lease(payload.decoded())) {
            supersedes = rechecks && earlier != null && payload.contradicts(earlier, worker);
            PayloadHistory history =
                    earlier != null && !supersedes ? earlier : new PayloadHistory(identify(payload, worker, failures));
            boolean isFirst = earlier == null || supersedes;
            List<ConversionRule> missing = history.missing(policy);
            if (!isFirst && missing.isEmpty()) {
                return;
            }
            known = history.identity();
            for (ConversionRule rule : missing) {
                conversions.addAll(writeConversions(row, known, last, out));
                try {
                    last = new AppliedRule(
                            rule, notes(known, worker.convert(rule, known.identified(), results)), supersedes);
                } catch (PayloadException e) {
                    last = null;
                    failures.add(new PayloadDescription.Failure(ConversionAttempt.of(rule), e.getMessage()));
                }
            }
            try {
                // Search takes the title and the language from the metadata record that follows a text.
                boolean makesText = missing.stream().anyMatch(rule -> rule.to().equals("text/plain"));
                details = isFirst
                        ? worker.describe(known.identified())
                        : makesText ? worker.describe(known.identified()).withoutLinks() : details;
            } catch (PayloadException e) {
                if (failures.isEmpty()) {
                    failures.add(new PayloadDescription.Failure(ConversionAttempt.DESCRIBE, e.getMessage()));
                }
            }
        }
        // The worker is free for another payload while this is hashed and compressed.
        conversions.addAll(writeConversions(row, known, last, out));
        PayloadDescription description = known.withResults(conversions, failures);
        out.add(newRecord("metadata", NewRecord.id(submission, row.ordinal(), "(describe)", pass), row)
                .with(DerivedRecord.SUPERSEDES, supersedes ? "earlier-passes" : null)
                .block(PayloadDescription.MEDIA_TYPE, Bytes.of(description.toJsonLd(details))));
    }

    private static List<String> notes(PayloadDescription source, List<String> ofConverter) {
        return source.fragment() == null
                ? ofConverter
                : Stream.concat(Stream.of("Its source is cut short, so this is only the start."), ofConverter.stream())
                        .toList();
    }

    private PayloadDescription identify(
            StoredPayload payload, WorkerLease worker, List<PayloadDescription.Failure> failures) throws IOException {
        IdentifiedFormat format = IdentifiedFormat.UNKNOWN;
        String signatures = null;
        try {
            WorkerLease.Identified identified = worker.identifyAndReadAhead(results);
            format = identified.format();
            signatures = identified.signatures();
        } catch (PayloadException e) {
            failures.add(new PayloadDescription.Failure(ConversionAttempt.IDENTIFY, e.getMessage()));
        }
        return payload.describe(
                Iri.ofRecord(
                        payload.row().facts().id(), submission, payload.row().ordinal()),
                format,
                signatures);
    }

    private List<PayloadDescription.Conversion> writeConversions(
            Row row, PayloadDescription source, @Nullable AppliedRule applied, Output out) throws IOException {
        if (applied == null) {
            return List.of();
        }
        ConversionRule rule = applied.rule;
        List<PayloadDescription.Conversion> kept = new ArrayList<>();
        List<Bytes> pages = results.all();
        for (Bytes block : pages) {
            Integer page = pages.size() == 1 ? null : kept.size() + 1;
            String id = applied.supersedes
                    ? NewRecord.id(submission, row.ordinal(), rule.name(), rule.version(), kept.size(), pass)
                    : NewRecord.id(submission, row.ordinal(), rule.name(), rule.version(), kept.size());
            Digest sha256 = Digest.of(Digest.SHA_256, block);
            out.add(newRecord("conversion", id, row)
                    .with("WARC-Payload-Digest", sha256.toString())
                    .with("Warcline-Source-Digest", source.digests().get(0))
                    .with("Warcline-Rule", rule.name())
                    .with("Warcline-Rule-Version", Integer.toString(rule.version()))
                    .with("Warcline-Tool", rule.tool().toString())
                    .with("Warcline-Page", page == null ? null : page.toString())
                    .block(rule.contentType(), block));
            kept.add(new PayloadDescription.Conversion(
                    Iri.ofRecord(id, submission, row.ordinal()),
                    source.id(),
                    rule.to(),
                    block.size(),
                    sha256.hex(),
                    page,
                    ConversionAttempt.of(rule),
                    applied.notes.isEmpty() ? null : applied.notes));
        }
        return kept;
    }

    private NewRecord newRecord(String type, String id, Row row) {
        return new NewRecord(type, id, WarcDate.of(clock.instant()))
                .target(row.facts().url())
                .with("WARC-Refers-To", row.facts().id())
                .with("WARC-Warcinfo-ID", warcinfo)
                .with(DerivedRecord.ORDINAL, Long.toString(row.ordinal()));
    }

    @Override
    public void close() throws IOException {
        try (decoded) {
            results.close();
        }
    }
}
