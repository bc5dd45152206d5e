package org.warcline.ingest.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.adopted.FileMapWriter;
import org.warcline.archive.adopted.MapPiece;
import org.warcline.archive.adopted.WrappedMember;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.receipt.Findings;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.ComparingSink;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.finding.Span;
import org.warcline.warc.framing.Container;
import org.warcline.warc.framing.Framed;
import org.warcline.warc.framing.Framing;
import org.warcline.warc.framing.RecordRanges;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.WarcRecord;

/** Lays out the archive copy of an adopted file, in which each record is a gzip member, without copying the records. */
final class AdoptedLayout implements Closeable {
    private static final String REMEDY =
            "it cannot be read a record at a time, because its records are compressed together, "
                    + "or not with gzip. Ingest it, which makes a copy, or recompress it with one gzip member for each record.";

    /** So many bytes may follow a record's block, the likeliest first. */
    private static final List<Integer> TRAILERS = List.of(4, 1, 0, 2, 3, 5, 6, 7, 8);

    private static final byte[] TRAILER = WarcRecord.TRAILER.getBytes(ISO_8859_1);

    private final Bytes file;
    private final FileMapWriter map;
    private final RecordReader reader;
    private final Spool compressed;
    private long kept;
    private boolean sharesBytes;

    AdoptedLayout(Bytes file, FileMapWriter map, Scratch scratch) {
        this.file = file;
        this.map = map;
        this.reader = new RecordReader(scratch);
        this.compressed = new Spool(scratch);
    }

    /**
     * Returns the record's place in the archive copy.
     *
     * @param own its gzip member in the adopted file, if it has one that is a standard WARC record
     */
    GzipWriter.Member place(Framed framed, GzipWriter.@Nullable Member own, RecordRanges.@Nullable Range range)
            throws IOException {
        long start = map.size();
        String checksum;
        if (own != null) {
            map.copy(new MapPiece.Range(own.offset(), own.length()));
            checksum = own.checksum();
        } else {
            Span span = framed.span();
            boolean hasOwnBytes = range != null || (span.entry() == null && span.inner() == null);
            sharesBytes |= !hasOwnBytes;
            String wrapped = hasOwnBytes
                    ? wrap(
                            framed.record(),
                            new MapPiece.Range(range == null ? span.offset() : range.start(), span.length()))
                    : null;
            checksum = wrapped != null ? wrapped : keep(framed.record());
        }
        return new GzipWriter.Member(start, map.size() - start, checksum);
    }

    /** Returns the member's checksum, or null if the record's block is not in the range as it is. */
    private @Nullable String wrap(WarcRecord record, MapPiece.Range range) throws IOException {
        boolean isGzip = file.holds(range.offset(), GzipDecoder.MAGIC);
        Bytes source;
        try {
            source = isGzip ? reader.content(range.in(file)) : range.in(file);
        } catch (UndecodableException notOneMember) {
            return null;
        }
        Bytes header = Bytes.of(record.header().bytes());
        for (int trailer : TRAILERS) {
            long at = source.size() - trailer - record.block().size();
            if (at > 0
                    && source.at(at - 1) == '\n'
                    && areSame(record.block(), source.slice(at, source.size() - trailer))) {
                boolean hasHeader = at == header.size() && areSame(header, source.slice(0, at));
                Bytes own = hasHeader ? header.slice(0, 0) : header;
                MapPiece.Range taken = hasHeader
                        ? new MapPiece.Range(0, source.size() - trailer)
                        : new MapPiece.Range(at, record.block().size());
                WrappedMember member = WrappedMember.of(List.of(own, taken.in(source), Bytes.of(TRAILER)));
                map.wrap(isGzip ? MapPiece.Kind.REWRAPPED : MapPiece.Kind.WRAPPED, range, own, taken, member.crc());
                return Bytes.of(member, (int) Math.min(member.size(), 64 << 10)).checksum();
            }
        }
        return null;
    }

    private static boolean areSame(Bytes one, Bytes other) throws IOException {
        ComparingSink comparison = new ComparingSink(other);
        one.feed(comparison);
        return comparison.isEqual();
    }

    /** For the odd record beside some damage. A file that has many is no file to adopt. */
    private String keep(WarcRecord record) throws IOException {
        compressed.clear();
        try (GzipWriter out = new GzipWriter(compressed, GzipWriter.NORMAL)) {
            String checksum = out.member(record).checksum();
            kept += compressed.size();
            if (kept > (1 << 20) + file.size() / 10) {
                throw new RefusedException(REMEDY);
            }
            map.keep(compressed.bytes());
            return checksum;
        }
    }

    void requireReadableByRecord(Framing framing, Findings findings) throws RefusedException {
        if (framing.packing() != null
                || framing.container() == Container.ZSTD
                || (sharesBytes && findings.damage() == 0)) {
            throw new RefusedException(REMEDY);
        }
    }

    @Override
    public void close() throws IOException {
        try (reader) {
            compressed.close();
        }
    }
}
