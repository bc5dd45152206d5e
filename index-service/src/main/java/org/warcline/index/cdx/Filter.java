package org.warcline.index.cdx;

import com.google.re2j.PatternSyntaxException;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.service.http.Parameters;

/**
 * Reads a filter, {@code [~][!]field:value}: the value is a part of the field after {@code ~}, and else a pattern for
 * all of it.
 */
final class Filter {
    private static final Pattern FORM = Pattern.compile("(?s)(~?!?|!~)(\\w+):(.*)");

    private Filter() {}

    static Predicate<IndexLine> parse(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw Parameters.wrong("filter", "must have the form field:pattern, such as !mime:warc/revisit");
        }
        Field field = Field.named(form.group(2), "filter");
        String value = form.group(3);
        Predicate<String> test = form.group(1).contains("~") ? found -> found.contains(value) : pattern(value);
        boolean inverted = form.group(1).contains("!");
        return line -> test.test(field.text(line)) != inverted;
    }

    /** RE2 takes linear time, so no pattern can hold a thread for long. Only counted repeats can make one large. */
    private static Predicate<String> pattern(String value) {
        if (value.length() > 1000
                || Pattern.compile("\\)[*+?]*\\{").matcher(value).find()) {
            throw Parameters.wrong(
                    "filter", "is too large a pattern. Keep it under 1,000 characters, with no count after a group");
        }
        try {
            return com.google.re2j.Pattern.compile(value)::matches;
        } catch (PatternSyntaxException e) {
            throw Parameters.wrong("filter", "is no RE2 pattern: " + e.getDescription());
        }
    }
}
