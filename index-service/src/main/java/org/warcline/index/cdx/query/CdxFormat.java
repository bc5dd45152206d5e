package org.warcline.index.cdx.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Json;

/** The values of the output parameter, and how each writes a listing. */
enum CdxFormat {
    CDX("text/plain; charset=utf-8"),
    TEXT("text/plain; charset=utf-8"),
    CDXJ("text/x-cdxj; charset=utf-8"),
    JSON("application/json"),
    JSONDICT("application/json");

    private final String mediaType;

    CdxFormat(String mediaType) {
        this.mediaType = mediaType;
    }

    String mediaType() {
        return mediaType;
    }

    String start(List<CdxField.Column> columns) {
        return this == JSON
                ? "[" + json(columns.stream().map(CdxField.Column::name).toList())
                : this == JSONDICT ? "[" : "";
    }

    String line(CdxLine line, List<CdxField.Column> columns) {
        if (this == JSON) {
            return json(
                    columns.stream().map(column -> column.field().typed(line)).toList());
        } else if (this == CDX || this == TEXT) {
            String[] texts = new String[columns.size()];
            Arrays.setAll(texts, i -> columns.get(i).field().text(line));
            return String.join(" ", texts);
        }
        Map<String, Object> members = new LinkedHashMap<>();
        for (CdxField.Column column : columns) {
            // In CDXJ all are strings, as pywb writes them.
            Object value =
                    this == CDXJ ? column.field().of(line) : column.field().typed(line);
            if (value != null
                    && !(this == CDXJ && (column.field() == CdxField.URLKEY || column.field() == CdxField.TIMESTAMP))) {
                members.put(column.name(), value);
            }
        }
        return (this == CDXJ ? line.capture().key() + " " + line.capture().timestamp() + " " : "") + json(members);
    }

    /** A line with what parts it from the others. */
    String withSeparator(String line, boolean isFirst) {
        return this == JSON || (this == JSONDICT && !isFirst) ? ",\n" + line : this == JSONDICT ? line : line + "\n";
    }

    /** The resume key comes after an empty line, as the Wayback CDX server gives it. */
    String end(@Nullable String resumeKey) {
        return switch (this) {
            case JSON -> (resumeKey == null ? "" : ",\n[],\n" + json(List.of(resumeKey))) + "]\n";
            case JSONDICT -> (resumeKey == null ? "" : ",\n" + json(Map.of("resumeKey", resumeKey))) + "]\n";
            case CDX, TEXT, CDXJ -> resumeKey == null ? "" : "\n" + resumeKey + "\n";
        };
    }

    private static String json(Object value) {
        return new String(Json.compact(value), UTF_8);
    }
}
