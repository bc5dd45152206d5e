package org.warcline.warc.framing;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/** WARC 1.0 and 1.1, and the drafts from 0.16 on, which have the same named fields. */
final class WarcDialect implements Dialect {
    /** Whether a version line such as {@code WARC/1.0} stands at a position, in either case and with any line end. */
    static boolean versionAt(Bytes bytes, long at) throws IOException {
        if (!bytes.holds(at, "WARC/") && !(Ascii.toUpperCase((char) bytes.at(at)) == 'W' && anyCase(bytes, at))) {
            return false;
        }
        long end = at + 8;
        if (!isDigit(bytes.at(at + 5)) || bytes.at(at + 6) != '.' || !isDigit(bytes.at(at + 7))) {
            return false;
        }
        while (end < at + 16 && (isDigit(bytes.at(end)) || bytes.at(end) == '\r' || bytes.at(end) == ' ')) {
            end++;
        }
        return bytes.at(end) == '\n';
    }

    static boolean anyCase(Bytes bytes, long at) throws IOException {
        return at + 5 <= bytes.size()
                && Ascii.equalsIgnoreCase(bytes.slice(at, at + 5).toLatin1(), "WARC/");
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    @Override
    public boolean surelyStartsAt(Bytes bytes, long at) throws IOException {
        return versionAt(bytes, at);
    }

    @Override
    public boolean migrates() {
        return false;
    }

    @Override
    public @Nullable Opening open(Bytes bytes, long at) throws IOException {
        long end = versionAt(bytes, at) ? Header.end(bytes, at) : -1;
        if (end < 0) {
            return null;
        }
        Header header = new Header(bytes.slice(at, end).toLatin1());
        boolean isRecord = header.first("warc-type") != null || header.first("content-length") != null;
        return isRecord && !runsIntoAnother(header) ? new Named(header, end) : null;
    }

    /** A writer that died inside a header and began again leaves two headers as one. */
    private static boolean runsIntoAnother(Header header) {
        return header.text().indexOf("WARC/", 5) > 0
                && Stream.of("warc-type", "warc-record-id", "warc-date", "content-length")
                        .anyMatch(once -> header.all(once).size() > 1);
    }

    private record Named(Header header, long blockStart) implements Opening {
        @Override
        public String format() {
            return Ascii.toUpperCase(header.startLine());
        }

        @Override
        public List<Long> blockEnds() {
            OptionalLong length = WarcRecord.contentLength(header);
            return length.isPresent() ? List.of(blockStart + length.getAsLong()) : List.of();
        }

        @Override
        public WarcRecord record(Bytes block, Migration migration) {
            if (WarcRecord.contentLength(header).orElse(-1) == block.size()) {
                return new WarcRecord(header, block);
            }
            List<String> fields = new ArrayList<>();
            header.fields().stream()
                    .filter(field -> !field.name().equals("content-length"))
                    .forEach(field -> fields.add(field.raw()));
            fields.add(header.line("Content-Length", Long.toString(block.size())));
            return new WarcRecord(new Header(header.textWith(fields)), block);
        }
    }
}
