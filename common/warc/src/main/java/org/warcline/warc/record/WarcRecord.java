package org.warcline.warc.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import java.io.IOException;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Sink;

/** A record as it was written. The block is lent: it is valid only until its source moves on. */
public record WarcRecord(Header header, Bytes block) {
    public static final String TRAILER = "\r\n\r\n";

    /** Reads a record of ours, whose length is known to be right. */
    public static WarcRecord parse(Bytes content) throws IOException {
        long end = Header.end(content, 0);
        Header header = new Header(content.slice(0, Math.max(end, 0)).toLatin1());
        long length = contentLength(header).orElse(-1);
        if (length < 0 || length > content.size() - end) {
            throw new IOException("these bytes are no whole WARC record");
        }
        return new WarcRecord(header, content.slice(end, end + length));
    }

    public static OptionalLong contentLength(Header header) {
        return number(header.first("content-length"));
    }

    /** A count, if the text is one. It is small enough to add to an offset. */
    public static OptionalLong number(@Nullable String text) {
        Long number = text == null ? null : Longs.tryParse(text);
        return number == null || number < 0 || number > 1L << 60 ? OptionalLong.empty() : OptionalLong.of(number);
    }

    /** In lower case. */
    public String type() {
        return Ascii.toLowerCase(requireNonNullElse(header.first("warc-type"), "unknown"));
    }

    public @Nullable String target() {
        return header.uri("warc-target-uri");
    }

    /** The same with one field set, which goes last, or removed if there is no value. */
    public WarcRecord with(String name, @Nullable String value) {
        Stream<String> others = header.fields().stream()
                .filter(field -> !Ascii.equalsIgnoreCase(field.name(), name))
                .map(Header.Field::raw);
        return new WarcRecord(
                new Header(header.textWith(Stream.concat(
                                others, Stream.ofNullable(value).map(text -> header.line(name, text)))
                        .toList())),
                block);
    }

    /** The same with another block, and the length and digest of that. */
    public WarcRecord withBlock(Bytes other) throws IOException {
        return new WarcRecord(
                with("WARC-Block-Digest", Digest.of(Digest.SHA_1, other).toString())
                        .with("Content-Length", Long.toString(other.size()))
                        .header,
                other);
    }

    /** Writes the record with the standard trailer. */
    public void feed(Sink sink) throws IOException {
        sink.write(header.bytes());
        block.feed(sink);
        sink.write(TRAILER.getBytes(ISO_8859_1));
    }
}
