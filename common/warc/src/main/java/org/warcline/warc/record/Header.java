package org.warcline.warc.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;

/**
 * A start line, named fields and an empty line, as WARC and HTTP both have them. It is read as a browser would read
 * it, and keeps every byte, so that it can be edited and put back exactly.
 */
public final class Header {
    /** Large enough for a {@code data:} URL, and small enough to hold in memory. */
    public static final int LIMIT = 8 << 20;

    /** A field with its folded lines. Both texts have one character for each byte; the name is in lower case. */
    public record Field(String name, String raw) {
        static Field of(String raw) {
            int colon = raw.indexOf(':');
            return new Field(
                    colon < 0 ? "" : Ascii.toLowerCase(raw.substring(0, colon).trim()), raw);
        }

        /** The value, unfolded and read as UTF-8. Where it is not UTF-8, its high bytes are percent-encoded. */
        public String value() {
            String value = raw.substring(raw.indexOf(':') + 1).trim();
            return Octets.decode(
                    value.indexOf('\n') < 0 ? value : FOLD.matcher(value).replaceAll(" "));
        }
    }

    private static final Pattern FOLD = Pattern.compile("\r*+\n[ \t]*+");

    private final String text;
    private final String startLine;
    private final List<Field> fields = new ArrayList<>();
    private final String emptyLine;

    // Each record is asked some thirty questions, most of them about fields that it lacks or was asked about before.
    private final int[] hashes;
    private final @Nullable String[] values;

    /** From one character for each byte. */
    public Header(String text) {
        this.text = text;
        int at = lineEnd(0);
        startLine = text.substring(0, at);
        while (at < text.length() && !isEmptyLine(at)) {
            int end = lineEnd(at);
            while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
                end = lineEnd(end);
            }
            fields.add(Field.of(text.substring(at, end)));
            at = end;
        }
        emptyLine = text.substring(at);
        hashes = new int[fields.size()];
        values = new String[hashes.length];
        for (int index = 0; index < hashes.length; index++) {
            hashes[index] = fields.get(index).name.hashCode();
        }
    }

    private int lineEnd(int from) {
        int feed = text.indexOf('\n', from);
        return feed < 0 ? text.length() : feed + 1;
    }

    private boolean isEmptyLine(int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) == '\r') {
            at++;
        }
        return at == text.length() || text.charAt(at) == '\n';
    }

    /** Where the header that begins at a position ends, or -1 if no empty line comes within the limit. */
    public static long end(Bytes bytes, long start) throws IOException {
        for (long at = start; (at = bytes.indexOf('\n', at, start + LIMIT)) >= 0; ) {
            do {
                at++;
            } while (bytes.at(at) == '\r');
            if (bytes.at(at) == '\n') {
                return at + 1 - start <= LIMIT ? at + 1 : -1;
            }
        }
        return -1;
    }

    public String startLine() {
        return startLine.trim();
    }

    public List<Field> fields() {
        return Collections.unmodifiableList(fields);
    }

    /** The first value under a name, which is given in lower case. An empty value counts as none. */
    public @Nullable String first(String name) {
        int index = indexOf(name, 0);
        String value = index < 0 ? "" : value(index);
        return value.isEmpty() ? null : value;
    }

    public List<String> all(String name) {
        List<String> found = new ArrayList<>(0);
        for (int index = indexOf(name, 0); index >= 0; index = indexOf(name, index + 1)) {
            found.add(value(index));
        }
        return found;
    }

    private int indexOf(String name, int from) {
        int hash = name.hashCode();
        for (int index = from; index < hashes.length; index++) {
            if (hashes[index] == hash && fields.get(index).name.equals(name)) {
                return index;
            }
        }
        return -1;
    }

    private String value(int index) {
        String value = values[index];
        if (value == null) {
            value = fields.get(index).value();
            values[index] = value;
        }
        return value;
    }

    /** Like {@link #first}, without the angle brackets that WARC 1.0 let writers put around any URI. */
    public @Nullable String uri(String name) {
        String value = first(name);
        boolean bracketed = value != null && value.length() > 1 && value.startsWith("<") && value.endsWith(">");
        return value != null && bracketed ? value.substring(1, value.length() - 1) : value;
    }

    /** The raw text of a field that ends its line the way this header does. */
    public String line(String name, String value) {
        return name + ": " + Octets.encode(value) + (startLine.endsWith("\r\n") ? "\r\n" : "\n");
    }

    /** The text of a header with this start line and other fields. */
    public String textWith(List<String> rawFields) {
        StringBuilder edited = new StringBuilder(text.length() + 256).append(startLine);
        rawFields.forEach(edited::append);
        return edited.append(emptyLine).toString();
    }

    public String text() {
        return text;
    }

    public byte[] bytes() {
        return text.getBytes(ISO_8859_1);
    }

    public int length() {
        return text.length();
    }
}
