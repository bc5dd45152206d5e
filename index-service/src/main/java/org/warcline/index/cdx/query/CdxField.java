package org.warcline.index.cdx.query;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import java.net.URL;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.record.Octets;

/** The fields of an index line, under OutbackCDX's names. */
enum CdxField {
    URLKEY,
    TIMESTAMP,
    URL,
    MIME,
    STATUS,
    DIGEST,
    REDIRECTURL,
    ROBOTFLAGS,
    LENGTH,
    OFFSET,
    FILENAME,
    RANGE,
    SHA256;

    private static final Map<String, CdxField> ALIASES =
            Map.of("original", URL, "mimetype", MIME, "statuscode", STATUS, "redirect", REDIRECTURL);

    /** A field under the name that it was asked for by. */
    record Column(String name, CdxField field) {
        static final List<Column> DEFAULT = Arrays.stream(values())
                .limit(11)
                .map(field -> new Column(Ascii.toLowerCase(field.name()), field))
                .toList();
    }

    static CdxField named(String name, String parameter) {
        return Optional.ofNullable(ALIASES.get(name))
                .or(() -> Enums.getIfPresent(CdxField.class, Ascii.toUpperCase(name))
                        .toJavaUtil())
                .orElseThrow(() -> new InvalidParameterException(
                        parameter,
                        "names no field. Use "
                                + Ascii.toLowerCase(Joiner.on(", ").join(values()))));
    }

    /** Null if the line has none. It never holds a blank. */
    @Nullable
    String of(CdxLine line) {
        StoredRecord record = line.record();
        Capture capture = line.capture();
        return switch (this) {
            case URLKEY -> capture.key();
            case TIMESTAMP -> capture.timestamp();
            case URL -> Strings.emptyToNull(Octets.escapeBlanks(requireNonNull(record.url())));
            case MIME -> capture.mime();
            case STATUS ->
                capture.status() == null || record.type().equals("revisit")
                        ? null
                        : capture.status().toString();
            case DIGEST -> line.digest();
            case REDIRECTURL, ROBOTFLAGS -> null;
            case LENGTH -> Long.toString(record.length());
            case OFFSET -> Long.toString(record.offset());
            case FILENAME -> record.file();
            case RANGE -> "bytes=" + record.offset() + "-" + (record.offset() + record.length() - 1);
            case SHA256 -> record.sha256();
        };
    }

    String text(CdxLine line) {
        return requireNonNullElse(of(line), "-");
    }

    /** As OutbackCDX has it in JSON, with some fields as numbers. */
    @Nullable
    Object typed(CdxLine line) {
        String value = of(line);
        return value != null && (this == TIMESTAMP || this == STATUS || this == LENGTH || this == OFFSET)
                ? Long.valueOf(value)
                : value;
    }
}
