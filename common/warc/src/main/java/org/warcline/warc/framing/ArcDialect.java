package org.warcline.warc.framing;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.http.Payload;
import org.warcline.warc.http.Response;
import org.warcline.warc.http.StatusLine;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.Octets;
import org.warcline.warc.record.WarcRecord;

/** ARC 1 and 2: one line before each block. URLs and media types may hold spaces, so the line is read from within. */
final class ArcDialect implements Dialect {
    private static final int LONGEST_LINE = 256 << 10;
    private static final String URL = "(?s)([a-zA-Z][\\w+.-]*+:.*?)";
    private static final Pattern SURE = Pattern.compile(URL
            + " (\\d{1,3}(?:\\.\\d{1,3}){3}|[0-9a-fA-F]*:[0-9a-fA-F:.]+|-|0) (\\d{8}\\S*) (?:(.*) )?(-?\\d{1,18})\r?");
    private static final Pattern LIKELY = Pattern.compile(URL + " (\\S++) (\\S++) (\\S*+) (-?\\d{1,18})\r?");
    private static final Pattern VERSION_2_FIELDS = Pattern.compile("(?s)(.*?) \\S+ \\S+ \\S+ \\d+ \\S+");
    private static final Pattern ADDRESS = Pattern.compile("\\d+(\\.\\d+){3}|[0-9a-fA-F]*:[0-9a-fA-F:.]+");
    private static final Pattern MEDIA_TYPE = Pattern.compile("[\\w.+-]+/[\\w.+-]+( ?;[ -~]*)?");

    /** What WARC-Target-URI can hold of a URL's raw bytes. */
    static String url(String octets) {
        return Octets.escape(octets.replace("\r", ""), c -> c <= ' ' || c >= 0x7f);
    }

    @Override
    public boolean surelyStartsAt(Bytes bytes, long at) throws IOException {
        return (at == 0 || bytes.at(at - 1) == '\n')
                && SURE.matcher(line(bytes, at)).matches();
    }

    @Override
    public boolean startsAt(Bytes bytes, long at) throws IOException {
        return open(bytes, at) != null;
    }

    @Override
    public String trailer() {
        return "\n";
    }

    @Override
    public @Nullable Opening open(Bytes bytes, long at) throws IOException {
        String line = line(bytes, at);
        Matcher fields = SURE.matcher(line);
        boolean matches = fields.matches()
                || (line.contains("://") && fields.usePattern(LIKELY).matches());
        return matches ? new Line(fields.toMatchResult(), at + line.length() + 1) : null;
    }

    private static String line(Bytes bytes, long at) throws IOException {
        long end = bytes.indexOf('\n', at, at + LONGEST_LINE);
        return end < 0 ? "" : bytes.slice(at, end).toLatin1();
    }

    private record Line(MatchResult fields, long blockStart) implements Opening {
        private String middle() {
            return requireNonNullElse(fields.group(4), "");
        }

        @Override
        public String format() {
            return VERSION_2_FIELDS.matcher(middle()).matches() ? "ARC/2" : "ARC/1";
        }

        @Override
        public List<Long> blockEnds() {
            long length = Long.parseLong(fields.group(5));
            return length < 0 ? List.of() : List.of(blockStart + length);
        }

        @Override
        public boolean lengthIsLoose() {
            return fields.group(1).startsWith("filedesc:");
        }

        @Override
        public WarcRecord record(Bytes block, Migration migration) throws IOException {
            String url = url(fields.group(1));
            Matcher version2 = VERSION_2_FIELDS.matcher(middle());
            String contentType = version2.matches() ? version2.group(1) : middle();
            if (!MEDIA_TYPE.matcher(contentType).matches()) {
                contentType = "application/octet-stream";
            }
            String type = "resource";
            if (lengthIsLoose()) {
                type = "metadata";
            } else if (url.startsWith("dns:")) {
                type = "response";
            } else if (Payload.beginsAsResponse(block) || (Response.isWebUrl(url) && StatusLine.find(block) >= 0)) {
                type = "response";
                contentType = "application/http;msgtype=response";
            }
            String address = fields.group(2);
            return new NewRecord(type, migration.recordId(), migration.date(fields.group(3)))
                    .target(url)
                    .with(
                            "WARC-IP-Address",
                            ADDRESS.matcher(address).matches() && !address.equals("0.0.0.0") ? address : null)
                    .block(contentType, block);
        }
    }
}
