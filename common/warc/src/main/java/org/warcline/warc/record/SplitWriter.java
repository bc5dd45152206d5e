package org.warcline.warc.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.util.UUID;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.http.Payload;

/** Writes records to files of a limited size. One that no file could hold becomes a first segment and continuations. */
public final class SplitWriter {
    public static final long SMALLEST = 10_000;

    /** Gives the files, each of which is closed before the next is asked for. */
    public interface Parts {
        OutputStream next() throws IOException;
    }

    private final Parts parts;
    private final long limit;
    private OutputStream part = OutputStream.nullOutputStream();
    private long room;
    private long roomWhenNew = -1;

    public SplitWriter(Parts parts, long limit) {
        this.parts = parts;
        this.limit = limit;
    }

    /** @param member the record as one gzip member */
    public void write(WarcRecord record, Bytes member) throws IOException {
        if (roomWhenNew < 0) {
            begin();
        }
        // A segment cannot be cut again, since its numbers are taken.
        if (member.size() > roomWhenNew
                && record.header().first("warc-segment-number") == null
                && capacity(record, roomWhenNew) > 0) {
            segment(record);
            return;
        }
        keepTogether(member.size());
        member.feed(part::write);
        room -= member.size();
    }

    /** Begins a new file now if the next records, of this size in all, would otherwise be parted. */
    public void keepTogether(long size) throws IOException {
        if (size > room && room < roomWhenNew) {
            begin();
        }
    }

    private void begin() throws IOException {
        part.close();
        part = parts.next();
        room = limit;
        add(new NewRecord("warcinfo", NewRecord.id(UUID.randomUUID()), WarcDate.now())
                .block("application/warc-fields", Bytes.of("format: WARC File Format 1.1\r\n".getBytes(UTF_8))));
        roomWhenNew = room;
    }

    /** How much of a block surely fits, even if it does not compress at all. */
    private static long capacity(WarcRecord record, long room) {
        return room - room / 500 - record.header().length() - 600;
    }

    private void segment(WarcRecord record) throws IOException {
        Header header = record.header();
        String id = requireNonNullElse(header.first("warc-record-id"), NewRecord.id(UUID.randomUUID()));
        // An index sees only the first segment, so that must say what the whole payload is.
        String digest = header.first("warc-payload-digest");
        digest = Digest.parse(digest).filter(Digest::isSha1).isPresent()
                ? digest
                : Digest.of(Digest.SHA_1, Payload.of(record).body()).toString();
        long size = record.block().size();
        for (long at = 0, number = 1; at < size; number++) {
            if (room < roomWhenNew) {
                begin();
            }
            long end = Math.min(number == 1 ? size - 1 : size, at + capacity(record, room));
            Bytes block = record.block().slice(at, end);
            add(
                    number == 1
                            ? record.with("WARC-Record-ID", id)
                                    .with("WARC-Payload-Digest", digest)
                                    .with("WARC-Truncated", null)
                                    .with("WARC-Segment-Number", "1")
                                    .withBlock(block)
                            : new NewRecord(
                                            "continuation",
                                            NewRecord.id(id, number),
                                            requireNonNullElse(header.first("warc-date"), WarcDate.now()))
                                    .target(record.target())
                                    .with("WARC-Warcinfo-ID", header.first("warc-warcinfo-id"))
                                    .with("WARC-Segment-Origin-ID", id)
                                    .with("WARC-Segment-Number", Long.toString(number))
                                    .with("WARC-Segment-Total-Length", end == size ? Long.toString(size) : null)
                                    .with("WARC-Truncated", end == size ? header.first("warc-truncated") : null)
                                    .block("application/octet-stream", block));
            at = end;
        }
    }

    private void add(WarcRecord record) throws IOException {
        try (GzipWriter out = new GzipWriter(part::write, GzipWriter.NORMAL)) {
            room -= out.member(record).length();
        }
    }

    public void finish() throws IOException {
        part.close();
    }
}
