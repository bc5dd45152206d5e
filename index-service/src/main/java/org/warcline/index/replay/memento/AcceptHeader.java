package org.warcline.index.replay.memento;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.warcline.events.event.DerivedRecord;

/** The media types that a client takes (RFC 9110, section 12.5.1). */
record AcceptHeader(Map<String, Double> weights) {
    private static final Pattern RANGE =
            Pattern.compile("\\s*([^\\s;/]+/[^\\s;]+)(?:.*?;\\s*q=([01](?:\\.\\d*)?|\\.\\d+))?.*");

    static AcceptHeader parse(List<String> headers) {
        Map<String, Double> weights = new HashMap<>();
        for (String range : Ascii.toLowerCase(String.join(",", headers)).split(",")) {
            Matcher parts = RANGE.matcher(range);
            if (parts.matches()) {
                weights.put(parts.group(1), parts.group(2) == null ? 1 : Double.parseDouble(parts.group(2)));
            }
        }
        return new AcceptHeader(weights.isEmpty() ? Map.of("*/*", 1.0) : weights);
    }

    /** The most specific range that matches decides. */
    double weight(String contentType) {
        String type = contentType.replaceFirst(";.*", "");
        return Stream.of(type, type.replaceFirst("/.*", "/*"), "*/*")
                .map(weights::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(0.0);
    }

    /** The conversion that the client likes best: the latest of equals, and its first page. */
    Optional<DerivedRecord> best(List<DerivedRecord> derived) {
        return Lists.reverse(derived).stream()
                .filter(record -> record.isConversion()
                        && requireNonNullElse(record.page(), 1) == 1
                        && weight(record.contentType()) > 0)
                .max(Comparator.comparingDouble(record -> weight(record.contentType())));
    }

    /** Whether it refuses anything at all. Nearly every client takes all types. */
    boolean refusesSomeTypes() {
        return !weights.containsKey("*/*") || weights.containsValue(0.0);
    }
}
