package org.warcline.ingest.submission;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Comparators;
import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.Row;
import org.warcline.archive.table.TableWriter;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.ComparingSink;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Inspector;
import org.warcline.warc.finding.Fault;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Span;
import org.warcline.warc.framing.Framed;
import org.warcline.warc.framing.FramingListener;
import org.warcline.warc.framing.RecordRanges;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;

/**
 * Writes the files that accompany a submission in incoming/, while its records are being read: the record table, the
 * records that had to be compressed again, the findings, and the numbers of the records that cannot be originals.
 */
final class IncomingWriter implements FramingListener, Closeable {
    private final Holdings holdings;
    private final Bytes submitted;
    private final Closer closer = Closer.create();
    private final TableWriter table;
    private final IneligibleOriginals ineligible;
    private final LazyGzipFile repacked = new LazyGzipFile();
    private final LazyGzipFile allFindings = new LazyGzipFile();
    private final Inspector inspector = new Inspector();
    private final Findings.Tally findings = new Findings.Tally();
    private final SortedMap<String, Long> types = new TreeMap<>();
    private final List<String> codes = new ArrayList<>();
    private final RecordRanges ranges;
    private final @Nullable AdoptedLayout adopted;
    private final RecordReader reader;
    private boolean hasOwnBytesForEach = true;
    private long records;
    private @Nullable String lastDate;
    private long segments;
    private String newest = WarcDate.EPOCH;
    private @Nullable PendingRecord pending;

    /** A record waits for the next, which may be the request that it answers. */
    private record PendingRecord(
            Framed framed,
            GzipWriter.Member member,
            boolean repacked,
            List<String> codes,
            Inspector.Inspection inspection) {}

    /** A file of gzip members that is begun only if it is needed. */
    private final class LazyGzipFile {
        private @Nullable Draft draft;
        private @Nullable GzipWriter writer;

        GzipWriter writer() throws IOException {
            if (writer == null) {
                draft = closer.register(holdings.store().draft());
                writer = closer.register(new GzipWriter(draft, GzipWriter.NORMAL));
            }
            return writer;
        }
    }

    /** @param adopted places the records of a file that stays where it is. Null for one that is stored */
    IncomingWriter(Holdings holdings, Bytes submitted, @Nullable AdoptedLayout adopted) throws IOException {
        this.adopted = adopted;
        this.holdings = holdings;
        this.submitted = submitted;
        this.ranges = new RecordRanges(submitted);
        this.reader = closer.register(new RecordReader(holdings.scratch()));
        this.table = closer.register(new TableWriter(holdings));
        this.ineligible = closer.register(new IneligibleOriginals(holdings.scratch()));
    }

    @Override
    public void record(Framed framed) throws IOException {
        Inspector.Inspection inspection = inspector.inspect(framed);
        for (Finding finding : inspection.findings()) {
            finding(finding);
        }
        if (pending != null) {
            inspection = inspection.beside(pending.inspection);
            addRow(pending, pending.inspection.beside(inspection).facts());
        }
        RecordRanges.Range range = ranges.next(framed.span());
        hasOwnBytesForEach &= range != null;
        GzipWriter.Member own = ownMember(framed, range);
        GzipWriter.Member member = adopted != null
                ? adopted.place(framed, own, range)
                : own != null ? own : repacked.writer().member(framed.record());
        pending = new PendingRecord(framed, member, own == null && adopted == null, List.copyOf(codes), inspection);
        codes.clear();
    }

    /** Null unless the submitted file has a gzip member that holds exactly this record. */
    private GzipWriter.@Nullable Member ownMember(Framed framed, RecordRanges.@Nullable Range range)
            throws IOException {
        Span span = framed.span();
        if (framed.memberChecksum() != null) {
            return new GzipWriter.Member(span.offset(), span.length(), framed.memberChecksum());
        }
        return span.entry() != null
                        && range != null
                        && range.isCompressed()
                        && holds(range.in(submitted), framed.record())
                ? memberAt(range.start(), span.length())
                : null;
    }

    private GzipWriter.Member memberAt(long offset, long length) throws IOException {
        return new GzipWriter.Member(
                offset, length, submitted.slice(offset, offset + length).checksum());
    }

    /** The framer has read a copy of the package's entry, and two entries can have one name. */
    private boolean holds(Bytes member, WarcRecord record) throws IOException {
        try {
            ComparingSink comparison = new ComparingSink(reader.content(member));
            record.feed(comparison);
            return comparison.isEqual();
        } catch (UndecodableException severalMembers) {
            return false;
        }
    }

    /** Whether each record has bytes of its own in the submitted file, so that recipes can put that together again. */
    boolean hasOwnBytesForEach() {
        return hasOwnBytesForEach;
    }

    private void addRow(PendingRecord record, Facts facts) throws IOException {
        ineligible.add(Math.toIntExact(records), facts);
        table.add(new Row(
                records++,
                record.member.offset(),
                record.member.length(),
                record.member.checksum(),
                record.framed.span(),
                record.framed.trailer(),
                record.codes.isEmpty() ? null : record.codes,
                facts,
                record.repacked,
                false,
                null,
                null,
                null));
        boolean listed = types.size() < 32 || types.containsKey(facts.type());
        types.merge(listed ? Ascii.truncate(facts.type(), 64, "") : "other", 1L, Long::sum);
        segments += facts.segment() == null ? 0 : 1;
        if (facts.capture() != null) {
            newest = Comparators.max(newest, facts.capture().timestamp());
        } else if (facts.url() != null && !Objects.equals(facts.date(), lastDate)) {
            newest = Comparators.max(newest, WarcDate.timestamp(facts.date()).orElse(WarcDate.EPOCH));
        }
        lastDate = facts.url() == null ? lastDate : facts.date();
    }

    @Override
    public void finding(Finding found) throws IOException {
        Finding finding = adopted == null ? found : Fault.inAdoptedFile(found);
        findings.add(finding);
        allFindings.writer().write(Json.compact(finding));
        allFindings.writer().write(new byte[] {'\n'});
        if (Fault.concernsRecord(finding)) {
            codes.add(finding.code());
        }
    }

    /** The last record waits for no other. */
    void finish() throws IOException {
        if (pending != null) {
            addRow(pending, pending.inspection.facts());
        }
    }

    /**
     * Stores all files but the submitted one. The table goes last, because its presence says that the others are
     * complete.
     */
    void publish(Custody incoming) throws IOException {
        Store store = holdings.store();
        if (repacked.draft != null) {
            store.publish(repacked.draft, incoming.repacked());
        }
        if (allFindings.draft != null
                && findings().total() > findings().listed().size()) {
            allFindings.writer().endMember();
            store.publish(requireNonNull(allFindings.draft), incoming.findings());
        }
        BitSet ineligibleOrdinals = ineligible.ordinals();
        if (!ineligibleOrdinals.isEmpty()) {
            store.put(incoming.barred(), ineligibleOrdinals.toByteArray());
        }
        store.publish(table.finish(), incoming.table());
    }

    Findings findings() {
        return findings.result();
    }

    SortedMap<String, Long> types() {
        return types;
    }

    String newest() {
        return newest;
    }

    long segments() {
        return segments;
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}
