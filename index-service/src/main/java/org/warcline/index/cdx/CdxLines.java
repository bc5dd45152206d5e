package org.warcline.index.cdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Json;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.link.Revisits;
import org.warcline.index.store.CdxIndex;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.record.Octets;

/** Writes captures as index lines. */
public enum CdxLines {
    /** The 11 fields N b a m s k r M S V g. */
    CDX,
    CDXJ;

    private static final int LARGEST_TIE = 10_000;

    /** Lines that share key and second are put in order too, so that the whole is sorted by its bytes. */
    public void write(CdxIndex index, Iterator<StoredRecord> records, Sink out) throws IOException {
        List<byte[]> tied = new ArrayList<>();
        Capture before = null;
        while (records.hasNext()) {
            StoredRecord record = records.next();
            Capture capture = requireNonNull(record.capture());
            if (before == null
                    || !capture.key().equals(before.key())
                    || !capture.timestamp().equals(before.timestamp())
                    || tied.size() == LARGEST_TIE) {
                flush(tied, out);
            }
            tied.add(line(record, capture, digest(index, record, capture)).getBytes(UTF_8));
            before = capture;
        }
        flush(tied, out);
    }

    private static void flush(List<byte[]> lines, Sink out) throws IOException {
        lines.sort(Arrays::compareUnsigned);
        for (byte[] line : lines) {
            out.write(line);
        }
        lines.clear();
    }

    /** pywb pairs a revisit with its original by this column, so one that has no SHA-1 of the payload shows its original's. */
    private static @Nullable String digest(CdxIndex index, StoredRecord record, Capture capture) {
        if (record.refersTo() == null
                || (capture.digest() != null && !record.refersTo().notModified())) {
            return capture.digest();
        }
        return new Revisits(index)
                .original(record)
                .map(StoredRecord::capture)
                .map(Capture::digest)
                .orElse(capture.digest());
    }

    private String line(StoredRecord record, Capture capture, @Nullable String digest) {
        String url = Octets.escapeBlanks(requireNonNull(record.url()));
        String status = capture.status() == null || record.type().equals("revisit")
                ? null
                : capture.status().toString();
        String start = capture.key() + " " + capture.timestamp() + " ";
        if (this == CDX) {
            return start
                    + String.join(
                            " ",
                            url.isEmpty() ? "-" : url,
                            capture.mime(),
                            requireNonNullElse(status, "-"),
                            requireNonNullElse(digest, "-"),
                            "-",
                            "-",
                            Long.toString(record.length()),
                            Long.toString(record.offset()),
                            record.file())
                    + "\n";
        }
        Fields fields = new Fields(
                url,
                capture.mime(),
                status,
                digest,
                Long.toString(record.length()),
                Long.toString(record.offset()),
                record.file());
        return start + new String(Json.compact(fields), UTF_8) + "\n";
    }

    /** All are strings, as pywb writes them. */
    record Fields(
            String url,
            String mime,
            @Nullable String status,
            @Nullable String digest,
            String length,
            String offset,
            String filename) {}
}
