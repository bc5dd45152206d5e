package org.warcline.index.curate.annotate;

import com.google.common.base.Splitter;
import java.time.Year;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.function.Function;

/** Recognises the dates of ISO 8601, which Dublin Core recommends. */
final class IsoDates {
    private static final List<Function<String, ?>> FORMS = List.of(
            text -> Year.parse(text, DateTimeFormatter.ofPattern("uuuu")),
            YearMonth::parse,
            DateTimeFormatter.ISO_DATE::parse,
            DateTimeFormatter.ISO_DATE_TIME::parse,
            DateTimeFormatter.BASIC_ISO_DATE::parse,
            DateTimeFormatter.ISO_WEEK_DATE::parse,
            DateTimeFormatter.ISO_ORDINAL_DATE::parse);

    private IsoDates() {}

    /** A year, a month, a day, a time, or a period such as 1998/2004, of which one end may be open. */
    static boolean isValid(String text) {
        List<String> ends = Splitter.on('/').splitToList(text);
        List<String> closed =
                ends.stream().filter(end -> !end.isEmpty() && !end.equals("..")).toList();
        return ends.size() <= 2
                && !closed.isEmpty()
                && closed.stream().allMatch(end -> FORMS.stream().anyMatch(form -> parses(form, end)));
    }

    private static boolean parses(Function<String, ?> form, String text) {
        try {
            return form.apply(text) != null;
        } catch (DateTimeParseException otherForm) {
            return false;
        }
    }
}
