package org.warcline.index.console.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.math.IntMath;
import com.google.common.math.LongMath;
import java.math.RoundingMode;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.index.search.SearchParameters;
import org.warcline.index.search.TextMatches;

/** What was typed into the search form. */
public record SearchForm(SearchParameters parameters) {
    /** Of each hit. */
    public static final int CAPTURES_SHOWN = 3;

    static final Set<String> FIELDS = Set.of("q", "host", "type", "language", "from", "to");

    private Map<String, @Nullable String> fields() {
        Map<String, @Nullable String> fields = new LinkedHashMap<>();
        fields.put("q", parameters.q());
        fields.put("collection", parameters.collection());
        fields.put("host", parameters.host());
        fields.put("type", parameters.type());
        fields.put("language", parameters.language());
        fields.put("from", parameters.from());
        fields.put("to", parameters.to());
        return fields;
    }

    public String value(String name) {
        return Strings.nullToEmpty(fields().get(name));
    }

    public String pathAt(int offset) {
        return path(fields()) + "&offset=" + Math.max(0, offset) + "&limit=" + parameters.limit();
    }

    public int pageNumber() {
        return IntMath.divide(parameters.offset(), parameters.limit(), RoundingMode.CEILING) + 1;
    }

    public long pages(long hits) {
        return pageNumber()
                - 1
                + LongMath.divide(Math.max(0, hits - parameters.offset()), parameters.limit(), RoundingMode.CEILING);
    }

    /** Null if nothing narrows the words. */
    public @Nullable String pathWithoutFilters() {
        Map<String, @Nullable String> fields = fields();
        fields.keySet().retainAll(Set.of("q", "collection"));
        return parameters.q() == null || path(fields).equals(path(fields())) ? null : path(fields);
    }

    /** The same search, narrowed to one value of a count. */
    public String pathWith(String count, String value) {
        Map<String, @Nullable String> fields = fields();
        switch (count) {
            case "Year" -> {
                // A period that begins or ends within the year stays in force.
                fields.put("from", value("from").startsWith(value) ? value("from") : value);
                fields.put("to", value("to").startsWith(value) ? value("to") : value);
            }
            case "Host" -> fields.put("host", value + value("host").replaceFirst("^.*?(:\\d+)?/?$", "$1"));
            case "Format" -> fields.put("type", value);
            default -> fields.put("language", value);
        }
        return path(fields);
    }

    /** By the headings that the page gives them. Empty ones are left out. */
    public static Map<String, List<TextMatches.Count>> byHeading(TextMatches.Counts counts) {
        return Maps.filterValues(
                ImmutableMap.of(
                        "Year",
                        counts.year(),
                        "Host",
                        counts.host(),
                        "Format",
                        counts.format(),
                        "Language",
                        counts.language()),
                some -> !some.isEmpty());
    }

    private static String path(Map<String, @Nullable String> fields) {
        return fields.entrySet().stream()
                .filter(field -> !Strings.isNullOrEmpty(field.getValue()))
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(Collectors.joining("&", "/search?", ""));
    }
}
