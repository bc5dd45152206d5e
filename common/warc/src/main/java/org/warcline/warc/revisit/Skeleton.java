package org.warcline.warc.revisit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/** All of a record but its payload: what deduplication must be able to give back. */
public record Skeleton(
        Header header, String httpHead, @Nullable ChunkLayout chunks) {
    /** The CRC-32C of the two heads and the chunk layout. */
    public String checksum() {
        CRC32C crc = new CRC32C();
        crc.update(header.bytes());
        crc.update(httpHead.getBytes(ISO_8859_1));
        if (chunks != null) {
            crc.update((String.join("\n", chunks.lines()) + "\n" + chunks.tail()).getBytes(ISO_8859_1));
        }
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    /** Empty if the record's chunk layout is too large to keep. */
    public static Optional<Skeleton> of(WarcRecord record, Payload payload) throws IOException {
        String httpHead = payload.http() == null ? "" : payload.http().text();
        if (!payload.isChunked()) {
            return Optional.of(new Skeleton(record.header(), httpHead, null));
        }
        return ChunkLayout.of(payload.body()).map(chunks -> new Skeleton(record.header(), httpHead, chunks));
    }

    /** From the first bytes of a record that is not chunked, up to where its body begins. */
    public static Skeleton ofHeads(Bytes heads) throws IOException {
        long end = Math.max(0, Header.end(heads, 0));
        return new Skeleton(
                new Header(heads.slice(0, end).toLatin1()), heads.from(end).toLatin1(), null);
    }

    /** Writes the record's header and block again, around the payload of another record. */
    public void flesh(Payload original, Sink out) throws IOException {
        out.write(header.bytes());
        out.write(httpHead.getBytes(ISO_8859_1));
        if (chunks == null) {
            original.feed(out);
        } else {
            chunks.frame(original.stream(), out);
        }
    }
}
