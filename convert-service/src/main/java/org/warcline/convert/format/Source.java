package org.warcline.convert.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.Utf8;
import com.google.common.io.ByteStreams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.mime.MimeTypes;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.http.Chunks;
import org.warcline.warc.http.ContentCoding;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.WarcRecord;

/** A stored payload as converters see it: with its Content-Encoding undone, and its format found from its bytes. */
public final class Source {
    private static final int SNIFFED = 8 << 10;
    private static final int LARGEST = 64 << 20;
    private static final int LARGEST_PAGE = 12 << 20;
    private static final Pattern CHARSET = Pattern.compile("(?i)charset\\s*=\\s*[\"']?([a-z0-9][\\w.:+-]*)");

    private final WarcRecord record;
    private final Payload payload;
    private final String mediaType;
    private @Nullable Document page;

    public Source(WarcRecord record) throws IOException {
        this.record = record;
        this.payload = Payload.of(record);
        this.mediaType = identify();
    }

    private String identify() throws IOException {
        ByteArrayOutputStream start = new ByteArrayOutputStream();
        try (InputStream in = open()) {
            ByteStreams.limit(in, SNIFFED).transferTo(start);
        } catch (IOException cutOrCorrupt) {
            // What was decoded before the damage still tells the format.
        }
        return MimeTypes.getDefaultMimeTypes()
                .detect(new ByteArrayInputStream(start.toByteArray()), new Metadata())
                .getBaseType()
                .toString();
    }

    private InputStream open() throws IOException {
        return ContentCoding.decode(payload.stream(), payload.http());
    }

    public String mediaType() {
        return mediaType;
    }

    public boolean isHtml() {
        return mediaType.equals("text/html") || mediaType.equals("application/xhtml+xml");
    }

    /** False for a truncated record, a segment or a 206 response, which must not be taken for the whole. */
    public boolean isWhole() {
        return record.header().first("warc-truncated") == null
                && record.header().first("warc-segment-number") == null
                && payload.shape() != Chunks.Shape.CUT
                && !Objects.equals(payload.status(), 206);
    }

    public byte[] bytes() throws IOException {
        return read(LARGEST);
    }

    private byte[] read(int limit) throws IOException {
        try (InputStream in = open()) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new IOException("it is larger than the limit of " + (limit >> 20) + " MiB");
            }
            return bytes;
        }
    }

    /** Parsed once, for the description and the conversion alike. */
    public Document page() throws IOException {
        if (page == null) {
            byte[] bytes = read(LARGEST_PAGE);
            page = Jsoup.parse(
                    new ByteArrayInputStream(bytes), charset(bytes), requireNonNullElse(record.target(), ""));
        }
        return page;
    }

    /** The server's word if it gave one, else null for the page's own, with the browsers' fallback for a page that has none. */
    private @Nullable String charset(byte[] bytes) {
        Header header = requireNonNullElse(payload.http(), record.header());
        Matcher declared = CHARSET.matcher(requireNonNullElse(header.first("content-type"), ""));
        if (declared.find() && Charset.isSupported(declared.group(1))) {
            Charset charset = Charset.forName(declared.group(1));
            return charset.equals(ISO_8859_1) || charset.equals(US_ASCII) ? "windows-1252" : charset.name();
        }
        String start = Ascii.toLowerCase(new String(bytes, 0, Math.min(bytes.length, 5120), ISO_8859_1));
        return start.contains("charset") || start.contains("encoding") || Utf8.isWellFormed(bytes)
                ? null
                : "windows-1252";
    }
}
