package org.warcline.index.cdx.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.annotation.Annotations;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.table.Replacement;
import org.warcline.archive.table.Row;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.record.Octets;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.url.Iri;

/** Adds conversions, metadata and annotations to a file that is to stand alone. */
public final class DerivedRecordExporter {
    /** Whether a record, by its submission and its number, is exported. */
    public interface Selection {
        boolean has(String submission, long ordinal);
    }

    private final CdxIndex index;
    private final Holdings holdings;
    private final Selection selection;
    private final GzipWriter out;
    private final Set<String> warcinfos;

    /** The originals whose derived records have been written, as record numbers by submission. */
    private final Map<String, BitSet> derivedExported = new HashMap<>();

    /** @param warcinfos the IDs of those that the file has. More are added */
    public DerivedRecordExporter(CdxIndex index, Selection selection, GzipWriter out, Set<String> warcinfos) {
        this.index = index;
        this.holdings = index.holdings();
        this.selection = selection;
        this.out = out;
        this.warcinfos = warcinfos;
    }

    /** The full record that has a capture's payload, or else the capture itself. */
    public CaptureBody.PayloadOwner payloadOwner(StoredRecord capture, Row row) throws IOException {
        StoredRecord original = new RevisitResolver(index).original(capture).orElse(capture);
        Replacement revisit = (original.equals(capture)
                        ? row
                        : Located.find(holdings, original.submission(), original.ordinal())
                                .row())
                .revisit();
        return revisit == null
                ? CaptureBody.PayloadOwner.of(original)
                : new CaptureBody.PayloadOwner(
                        revisit.original().submission(), revisit.original().ordinal());
    }

    /** Writes what was derived from a capture's payload, once for all captures that share it. */
    public void write(StoredRecord capture, Row row, RecordReader reader) throws IOException {
        CaptureBody.PayloadOwner payloadOwner = payloadOwner(capture, row);
        boolean exportsOriginal = selection.has(payloadOwner.submission(), payloadOwner.ordinal());
        BitSet exported = derivedExported.computeIfAbsent(payloadOwner.submission(), any -> new BitSet());
        if (exportsOriginal
                ? payloadOwner.equals(CaptureBody.PayloadOwner.of(capture))
                : !exported.get((int) payloadOwner.ordinal())) {
            exported.set((int) payloadOwner.ordinal());
            List<DerivedRecord> derived = index.derived().of(payloadOwner.submission(), payloadOwner.ordinal());
            String sourceIri = exportsOriginal
                    ? ""
                    : new DerivedRecordReader(holdings)
                            .description(derived)
                            .path("@id")
                            .asText();
            for (DerivedRecord record : derived) {
                WarcRecord stored = reader.read(holdings.store(), record.path(), record.offset(), record.length());
                derived(
                        !exportsOriginal
                                        && !record.isConversion()
                                        && HiddenOriginalFilter.isHidden(
                                                index, payloadOwner.submission(), payloadOwner.ordinal())
                                ? stored.withBlock(HiddenOriginalFilter.withoutLinks(stored.block()))
                                : stored,
                        record.path(),
                        exportsOriginal ? null : capture,
                        sourceIri);
            }
        }
    }

    /** @param newSource the capture that it is to refer to instead, if its own source is not exported */
    private void derived(WarcRecord record, String path, @Nullable StoredRecord newSource, String sourceIri)
            throws IOException {
        if (warcinfos.add(String.valueOf(record.header().first("warc-warcinfo-id")))) {
            try (MemberFile file = new MemberFile(holdings, path)) {
                out.member(requireNonNull(file.next()));
            }
        }
        WarcRecord sent = newSource == null
                ? record
                : record.with("WARC-Refers-To", newSource.id())
                        .with("WARC-Target-URI", Octets.escapeBlanks(requireNonNull(newSource.url())));
        if (newSource != null && record.type().equals("metadata")) {
            String json = new String(record.block().toArray(), UTF_8)
                    .replace(
                            '"' + sourceIri + '"',
                            '"' + Iri.ofRecord(newSource.id(), newSource.submission(), newSource.ordinal()) + '"');
            sent = sent.withBlock(Bytes.of(json.getBytes(UTF_8)));
        }
        out.member(sent);
    }

    /** Each file has a warcinfo, and then a record for each annotation. */
    public void writeAnnotations() throws IOException {
        Annotations annotations = new Annotations(holdings);
        for (LogEntry entry : annotations.entries()) {
            String path = entry.added().get(0).path();
            try (MemberFile file = new MemberFile(holdings, path)) {
                file.next();
                for (Annotation annotation : annotations.in(path)) {
                    WarcRecord record = requireNonNull(file.next());
                    About about = annotation.about();
                    if (about.ordinal() != null && selection.has(requireNonNull(about.submission()), about.ordinal())) {
                        derived(record, path, null, "");
                    }
                }
            }
        }
    }
}
