package org.warcline.index.publish.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import com.google.common.io.ByteSource;
import com.google.common.io.CharStreams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.table.Replacement;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ArchivedRedirects;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.IndexedRecords;
import org.warcline.index.cdx.capture.ServedType;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.platform.text.Outlinks;
import org.warcline.platform.text.PageCharsetFinder;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.http.ReadableStart;

/** Reads what the tables say of captures. */
record CaptureReader(CdxIndex index, RecordReader reader) {
    private static final int LARGEST_PAGE = 2 << 20;

    /**
     * @param original the full record with its payload, if the collection has it
     * @param texts the conversions that hold its text
     */
    record Found(CaptureRow row, @Nullable StoredRecord original, List<DerivedRecord> texts) {}

    Found read(StoredRecord capture) throws IOException {
        StoredRecord original = original(capture);
        List<DerivedRecord> derived =
                original == null ? List.of() : index.derived().of(original.submission(), original.ordinal());
        JsonNode details = new DerivedRecordReader(index.holdings()).description(derived);
        List<DerivedRecord> texts = latestTexts(derived);
        String key = texts.isEmpty()
                ? null
                : Strings.emptyToNull(details.path("digests").path(0).asText().replace("sha256:", ""));
        String type = ServedType.indexed(index, capture)
                .filter(found -> !found.equals("unk"))
                .orElse(null);
        String digest = requireNonNull(
                        (requireNonNull(capture.capture()).digest() == null && original != null ? original : capture)
                                .capture())
                .digest();
        return new Found(
                new CaptureRow(
                        capture,
                        UrlParts.of(requireNonNull(capture.url())),
                        type,
                        digest,
                        details,
                        key,
                        redirect(capture)),
                original,
                texts);
    }

    /** The index alone can tell it, unless one URL has the payload twice within a second. */
    private @Nullable StoredRecord original(StoredRecord capture) throws IOException {
        StoredRecord known = IndexedRecords.fullRecord(index, capture).orElse(null);
        StoredRecord held = known != null
                ? null
                : new RevisitResolver(index).original(capture).orElse(null);
        Replacement revisit = held == null
                ? null
                : Located.find(index.holdings(), held.submission(), held.ordinal())
                        .row()
                        .revisit();
        if (revisit == null) {
            return known;
        }
        Located full = Located.find(
                index.holdings(),
                revisit.original().submission(),
                revisit.original().ordinal());
        return StoredRecord.of(index.holdings().name(), revisit.original().submission(), full.copy(), full.row());
    }

    /** A newer version of a rule gives the same text again. */
    private static List<DerivedRecord> latestTexts(List<DerivedRecord> derived) {
        List<DerivedRecord> texts = derived.stream()
                .filter(record -> record.isConversion() && record.contentType().startsWith("text/plain"))
                .toList();
        return texts.stream()
                .filter(text -> text.file().equals(texts.get(texts.size() - 1).file()))
                .toList();
    }

    private @Nullable String redirect(StoredRecord capture) throws IOException {
        if (!ArchivedRedirects.isRedirect(requireNonNull(capture.capture()).status())) {
            return null;
        }
        try (CaptureBody body = CaptureBody.open(index, capture)) {
            return body.http() == null ? null : body.http().first("location");
        } catch (CaptureBody.IncompleteException lacksOriginal) {
            return null;
        }
    }

    /** The stored links were made absolute against the original's URL, so a duplicate at another one is read again. */
    List<String> links(Found found) throws IOException {
        StoredRecord capture = found.row.record();
        JsonNode stored = found.row.details().path("outlinks");
        if (stored.isEmpty()
                || Objects.equals(capture.url(), requireNonNull(found.original).url())) {
            return stored.valueStream().map(JsonNode::asText).toList();
        }
        try (CaptureBody body = CaptureBody.open(index, capture);
                InputStream decoded = new ReadableStart(body.decoded())) {
            ByteSource page = ByteSource.wrap(decoded.readNBytes(LARGEST_PAGE));
            Charset charset = PageCharsetFinder.of(page, Objects.toString(body.contentType(), "text/html"), true);
            return Outlinks.of(Jsoup.parse(
                    CharStreams.toString(PageCharsetFinder.reader(page, charset)), requireNonNull(capture.url())));
        }
    }

    TextRow text(Found found) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (Iterator<DerivedRecord> parts = found.texts.iterator(); parts.hasNext(); ) {
            Bytes block = new DerivedRecordReader(index.holdings()).block(parts.next(), reader);
            int room = TextRow.MOST_BYTES - text.size();
            block.slice(0, Math.max(0, Math.min(block.size(), room))).feed(text::write);
            if (block.size() > room) {
                return new TextRow(found.row, text.toString(UTF_8), true);
            }
            if (parts.hasNext()) {
                text.write('\n');
            }
        }
        return new TextRow(found.row, text.toString(UTF_8), false);
    }
}
