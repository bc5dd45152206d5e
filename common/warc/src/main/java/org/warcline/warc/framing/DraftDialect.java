package org.warcline.warc.framing;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.Octets;
import org.warcline.warc.record.WarcRecord;

/** WARC 0.9 and 0.10, whose first line holds the main fields by position. */
final class DraftDialect implements Dialect {
    private static final Pattern LINE =
            Pattern.compile("(?is)(warc/0\\.\\d+) +(\\d{1,18}) +(\\S+) +(.+?) +(\\d{14}) +(\\S+) +(\\S.*)");
    private static final Pattern LOOKS_LIKE_ID = Pattern.compile("<?[a-zA-Z][\\w+.-]*:.*");
    private static final Set<String> KEPT_WITH_PREFIX =
            Set.of("ip-address", "truncated", "filename", "segment-number", "segment-total-length");

    @Override
    public boolean surelyStartsAt(Bytes bytes, long at) throws IOException {
        if (Ascii.toUpperCase((char) bytes.at(at)) != 'W' || !WarcDialect.anyCase(bytes, at)) {
            return false;
        }
        long end = bytes.indexOf('\n', at, at + 65_536);
        return end > 0 && LINE.matcher(bytes.slice(at, end).toLatin1().trim()).matches();
    }

    @Override
    public @Nullable Opening open(Bytes bytes, long at) throws IOException {
        long end = surelyStartsAt(bytes, at) ? Header.end(bytes, at) : -1;
        if (end < 0) {
            return null;
        }
        Header header = new Header(bytes.slice(at, end).toLatin1());
        Matcher line = LINE.matcher(header.startLine());
        return line.matches() ? new Positional(header, line.toMatchResult(), at, end) : null;
    }

    private record Positional(Header header, MatchResult line, long start, long blockStart) implements Opening {
        @Override
        public String format() {
            return Ascii.toUpperCase(line.group(1));
        }

        /** Writers count the header and the block, those and the trailer, or the block alone. */
        @Override
        public List<Long> blockEnds() {
            long length = Long.parseLong(line.group(2));
            return Stream.of(start + length, start + length - 4, blockStart + length)
                    .filter(end -> end >= blockStart)
                    .toList();
        }

        @Override
        public WarcRecord record(Bytes block, Migration migration) throws IOException {
            // 0.9 puts the content type before the ID, and 0.10 after it.
            boolean idFirst = LOOKS_LIKE_ID.matcher(line.group(6)).matches();
            String rest = line.group(6) + " " + line.group(7);
            int gap = idFirst ? rest.indexOf(' ') : rest.lastIndexOf(' ');
            String id = idFirst ? rest.substring(0, gap) : rest.substring(gap + 1);
            String contentType = idFirst ? rest.substring(gap + 1) : rest.substring(0, gap);
            String type = Ascii.toLowerCase(line.group(3)).replace("revist", "revisit");

            NewRecord record = new NewRecord(
                    type,
                    LOOKS_LIKE_ID.matcher(id).matches() ? recordId(id) : migration.recordId(),
                    migration.date(line.group(5)));
            if (!type.equals("warcinfo")) {
                record.target(ArcDialect.url(line.group(4)));
            }
            for (Header.Field field : header.fields()) {
                carryOver(field, type, record);
            }
            if (type.equals("revisit")) {
                record.with("WARC-Profile", "http://netpreserve.org/warc/1.1/revisit/identical-payload-digest");
            }
            if (Ascii.toLowerCase(contentType).startsWith("message/http")) {
                contentType = "application/http;msgtype=" + (type.equals("request") ? "request" : "response");
            }
            return record.block(Octets.decode(contentType), block);
        }

        private static void carryOver(Header.Field field, String type, NewRecord record) {
            String name = field.raw()
                    .substring(0, Math.max(0, field.raw().indexOf(':')))
                    .trim();
            switch (field.name()) {
                case "related-record-id" ->
                    record.with(
                            Set.of("request", "response", "metadata").contains(type)
                                    ? "WARC-Concurrent-To"
                                    : "WARC-Refers-To",
                            recordId(field.value()));
                case "segment-origin-id", "warcinfo-id" -> record.with("WARC-" + name, recordId(field.value()));
                case "checksum" -> record.with(type.equals("revisit") ? "WARC-Payload-Digest" : name, field.value());
                case "content-length", "content-type" -> {}
                default -> {
                    if (name.matches("[\\w.-]+") && !field.name().startsWith("warc-")) {
                        record.with(KEPT_WITH_PREFIX.contains(field.name()) ? "WARC-" + name : name, field.value());
                    }
                }
            }
        }

        /** The draft's own IDs stay, so that links between its records hold. */
        private static String recordId(String written) {
            String id = ArcDialect.url(written.replaceAll("^<|>$", ""));
            return "<" + (id.startsWith("uuid:") ? "urn:" + id : id) + ">";
        }
    }
}
