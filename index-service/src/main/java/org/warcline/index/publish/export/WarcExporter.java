package org.warcline.index.publish.export;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.Warcinfo;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.DerivedRecordExporter;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.FullRecordBuilder;
import org.warcline.index.cdx.capture.HiddenOriginalFilter;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Inspector;
import org.warcline.warc.http.ContentType;
import org.warcline.warc.http.Payload;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.RequestQuery;
import org.warcline.warc.url.UrlKey;

/** Writes the selected captures, with all that belongs to them, as a WARC file that stands alone. */
final class WarcExporter {
    /**
     * Is told of each capture, and of where it has come to lie.
     */
    interface Listener {
        void captured(Exported capture) throws IOException;
    }

    /**
     * @param query stands for a request other than GET
     * @param isPage whether it replays as a whole HTML page
     */
    record Exported(
            Capture capture,
            String url,
            GzipWriter.Member at,
            @Nullable String title,
            @Nullable String query,
            boolean isPage) {}

    private final CdxIndex index;
    private final Holdings holdings;
    private final ExportSelection selection;
    private final GzipWriter out;
    private final Listener listener;
    private final DerivedRecordExporter derived;
    private final Runnable requireClientPresent = RequestClient.presenceCheck();
    private final Set<String> warcinfos = new HashSet<>();

    WarcExporter(CdxIndex index, ExportSelection selection, GzipWriter out, Listener listener) {
        this.index = index;
        this.holdings = index.holdings();
        this.selection = selection;
        this.out = out;
        this.listener = listener;
        this.derived = new DerivedRecordExporter(index, selection::has, out, warcinfos);
    }

    void write(String fileName) throws IOException {
        out.member(Warcinfo.of(holdings, NewRecord.id(UUID.randomUUID()), fileName, "an export"));
        List<Receipt> receipts = new ArrayList<>();
        for (String id : selection.submissions()) {
            receipts.add(ReceiptLookup.require(holdings, id));
        }
        receipts.sort(Receipt.BY_ARRIVAL);
        try (RecordReader reader = new RecordReader(RequestClient.scratch(holdings))) {
            for (Receipt receipt : receipts) {
                write(receipt.accepted(), requireNonNull(receipt.archived()), reader);
            }
            derived.writeAnnotations();
        }
    }

    private void write(Accepted accepted, Archived copy, RecordReader reader) throws IOException {
        String submission = accepted.id();
        RelatedRecords related = RelatedRecords.of(holdings, copy, ordinal -> selection.has(submission, ordinal));
        try (RandomAccessInput input = holdings.store().open(copy.file().path())) {
            Bytes file = Bytes.of(input, RecordReader.WINDOW);
            RecordTable.each(holdings, copy, row -> {
                requireClientPresent.run();
                boolean chosen = selection.has(submission, row.ordinal()) && row.erased() == null;
                if (chosen
                        || (related.include(row, selection::isInPeriod)
                                && !index.visibility().hides(submission, row.facts()))) {
                    try {
                        Row warcinfo = related.warcinfo(row);
                        if (warcinfo != null
                                && warcinfos.add(requireNonNull(warcinfo.facts().id()))) {
                            out.copy(warcinfo.memberIn(file));
                        }
                        if (row.facts().capture() != null) {
                            capture(index.asIndexed(accepted, copy, row), row, file, reader);
                        } else {
                            other(row, file, reader);
                        }
                    } catch (EOFException | UndecodableException e) {
                        throw Failures.unreadable(holdings.store(), copy.file().path(), row.offset(), e);
                    }
                }
            });
        }
        // These come last, because the answer to a POST is keyed by the request beside it.
        RecordTable.each(holdings, copy, row -> {
            requireClientPresent.run();
            if (selection.has(submission, row.ordinal()) && row.facts().capture() != null) {
                derived.write(index.asIndexed(accepted, copy, row), row, reader);
            }
        });
    }

    /** A record that stands alone is listed like a capture, unless a replay tool would take it for its page. */
    private void other(Row row, Bytes file, RecordReader reader) throws IOException {
        WarcRecord record = reader.read(row.memberIn(file));
        GzipWriter.Member member = add(record, row, file);
        String url = row.facts().url();
        if (url != null && row.facts().standsAlone() && !Response.isWebUrl(url) && !Companion.sharesKeyOfPage(url)) {
            UrlAndTime address = requireNonNull(UrlAndTime.of(row.facts()));
            ContentType type = ContentType.of(record.header());
            Capture listed =
                    new Capture(address.key(), address.timestamp(), type == null ? "unk" : type.type(), null, null);
            listener.captured(new Exported(listed, url, member, null, null, false));
        }
    }

    private void capture(StoredRecord capture, Row row, Bytes file, RecordReader reader) throws IOException {
        CaptureBody.PayloadOwner payloadOwner = derived.payloadOwner(capture, row);
        // A crawler's revisit that leads to another revisit is made whole too, since few readers follow two steps.
        boolean needsNoExpansion = selection.has(payloadOwner.submission(), payloadOwner.ordinal())
                && capture.segment() == null
                && (capture.refersTo() == null
                        || new RevisitResolver(index)
                                .referent(capture)
                                .map(CaptureBody.PayloadOwner::of)
                                .filter(payloadOwner::equals)
                                .isPresent());
        String query = row.facts().method() == null ? null : query(capture, reader);
        try (FullRecordBuilder full = new FullRecordBuilder(index)) {
            boolean namesHidden = HiddenOriginalFilter.namesHiddenCapture(index, capture);
            WarcRecord whole =
                    needsNoExpansion && !namesHidden ? null : full.of(capture).orElse(null);
            WarcRecord record = whole != null
                    ? whole
                    : namesHidden
                            ? HiddenOriginalFilter.withoutReferences(reader.read(row.memberIn(file)))
                            : reader.read(row.memberIn(file));
            Capture own = requireNonNull(capture.capture());
            Capture found = whole == null
                    ? own
                    : requireNonNull(Inspector.factsOf(whole).capture());
            JsonNode description = new DerivedRecordReader(holdings)
                    .description(index.derived().of(payloadOwner.submission(), payloadOwner.ordinal()));
            listener.captured(new Exported(
                    new Capture(own.key(), own.timestamp(), found.mime(), found.status(), found.digest()),
                    requireNonNull(record.target()),
                    add(record, row, whole == null && !namesHidden ? file : null),
                    description.path("title").textValue(),
                    query,
                    query == null && ExportedPages.isPage(index, capture, row, description)));
        }
    }

    /** What the request beside a capture has added to its URL key. */
    private @Nullable String query(StoredRecord capture, RecordReader reader) throws IOException {
        Archived copy = holdings.receipts().latestCopy(capture.submission()).orElseThrow();
        for (long ordinal = Math.max(0, capture.ordinal() - 1);
                ordinal < Math.min(capture.ordinal() + 2, copy.records());
                ordinal++) {
            Located request = Located.find(holdings, capture.submission(), ordinal);
            Facts facts = request.row().facts();
            String query = facts.type().equals("request") && facts.method() != null
                    ? RequestQuery.of(facts.method(), Payload.of(request.read(holdings.store(), reader)))
                    : null;
            if (query != null
                    && UrlKey.of(RequestQuery.append(requireNonNull(capture.url()), query))
                            .equals(requireNonNull(capture.capture()).key())) {
                return query;
            }
        }
        return null;
    }

    /** @param file if the record is as it is stored there, so that it may need no compressing */
    private GzipWriter.Member add(WarcRecord record, Row row, @Nullable Bytes file) throws IOException {
        String warcinfo = row.facts().warcinfo();
        if (warcinfo != null && record.header().first("warc-warcinfo-id") == null) {
            return out.member(record.with("WARC-Warcinfo-ID", warcinfo));
        }
        return file == null ? out.member(record) : out.copy(row.memberIn(file));
    }
}
