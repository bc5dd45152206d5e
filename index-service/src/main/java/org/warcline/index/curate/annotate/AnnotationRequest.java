package org.warcline.index.curate.annotate;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ListMultimap;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.annotation.Term;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.Iri;

/**
 * An annotation as a curator asks for it, in a row of a sheet or an object of JSON.
 *
 * @param where its place in the request, for errors
 * @param at the time that the capture of {@code url} is to be nearest to
 */
record AnnotationRequest(
        String where,
        @Nullable String url,
        @Nullable Instant at,
        @Nullable String submission,
        @Nullable String collection,
        SortedMap<String, List<String>> terms) {
    private static final List<String> TARGETS = List.of("url", "at", "submission", "collection");

    /** A request cannot be carried out as it stands. The message says where, why and what to do. */
    static final class InvalidException extends Exception {
        private static final long serialVersionUID = 1L;

        InvalidException(String where, String problem) {
            super((where.isEmpty() ? "" : where + ": ") + problem + ". Nothing was added.");
        }
    }

    /** The proper spelling of a column's or member's name. */
    static Optional<String> field(String name) {
        String plain = Ascii.toLowerCase(trimmed(name));
        return TARGETS.contains(plain) ? Optional.of(plain) : Term.named(plain).map(Term::label);
    }

    static String requireField(String where, String name) throws InvalidException {
        return field(name)
                .orElseThrow(() -> new InvalidException(
                        where,
                        "\"%s\" is no name that annotate knows. Remove it, or use %s, %s"
                                .formatted(name, String.join(", ", TARGETS), Term.labels())));
    }

    static String trimmed(String text) {
        return CharMatcher.whitespace().or(CharMatcher.anyOf("\u200b\ufeff")).trimFrom(text);
    }

    /** @param fields by their proper names */
    static AnnotationRequest of(String where, ListMultimap<String, String> fields) throws InvalidException {
        SortedMap<String, List<String>> terms = new TreeMap<>();
        Map<String, String> target = new HashMap<>();
        for (Map.Entry<String, String> field : fields.entries()) {
            String value = trimmed(field.getValue()).replaceAll("\r\n?", "\n");
            if (value.isEmpty()) {
                continue;
            }
            if (!TARGETS.contains(field.getKey())) {
                terms.computeIfAbsent(field.getKey(), any -> new ArrayList<>())
                        .add(checked(where, field.getKey(), value));
            } else if (target.put(field.getKey(), value) != null) {
                throw new InvalidException(where, field.getKey() + " is given twice. Give each its own annotation");
            }
        }
        if (target.containsKey("url") && target.containsKey("submission")) {
            throw new InvalidException(where, "it names both a url and a submission. Keep one");
        }
        if (target.containsKey("at") && !target.containsKey("url")) {
            throw new InvalidException(where, "at chooses among the captures of a URL, and there is no url. Add one");
        }
        return new AnnotationRequest(
                where,
                target.get("url"),
                time(where, target.get("at")),
                target.get("submission"),
                target.get("collection"),
                terms);
    }

    /** A date in any form is kept as it was typed, but programs can sort and compare only those of ISO 8601. */
    List<String> dateWarnings() {
        return terms.getOrDefault("date", List.of()).stream()
                .filter(date -> !IsoDates.isValid(date))
                .map(date ->
                        "%sthe date \"%s\" is not ISO 8601, and was kept as it is. Write dates as 2024, 2024-03 or 2024-03-05."
                                .formatted(where.isEmpty() ? "" : where + ": ", date))
                .toList();
    }

    private static String checked(String where, String label, String value) throws InvalidException {
        if (!Term.named(label).orElseThrow().isRelation()) {
            return value;
        }
        if (!Iri.isAbsolute(value)) {
            throw new InvalidException(
                    where,
                    "%s is \"%s\", but a relation must be a URI, such as https://example.org/".formatted(label, value));
        }
        return Iri.of(value);
    }

    private static @Nullable Instant time(String where, @Nullable String text) throws InvalidException {
        if (text == null) {
            return null;
        }
        // A spreadsheet rounds 14 digits to 2.02403E+13, and writes dates in an order that cannot be told afterwards.
        return WarcDate.moment(text.replaceFirst("^(\\d{4})[/.](\\d\\d)[/.](\\d\\d)\\b", "$1-$2-$3"))
                .orElseThrow(() -> new InvalidException(
                        where,
                        "at is \"%s\", but must be a time such as 2024-03-05 or 20240305101500. In a spreadsheet, format the column as text"
                                .formatted(text)));
    }
}
