package org.warcline.index.cdx.query;

import com.google.re2j.PatternSyntaxException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.api.parameter.InvalidParameterException;

/**
 * The filters of one query, which a line must all pass. Each is {@code [~][!]field:value}: the value is a part of the
 * field after {@code ~}, and else a pattern for all of it.
 *
 * @param cost the size of the patterns' programs. RE2 takes at most so many steps for each character.
 */
record CdxFilter(Predicate<CdxLine> test, int cost) {
    private static final int HIGHEST_COST = 2500;
    private static final int LONGEST = 1000;
    private static final Pattern FORM = Pattern.compile("(?s)(~?!?|!~)(\\w+):(.*)");

    /** A count after a group, or after an empty quotation that stands for what is before it, multiplies others. */
    private static final Pattern NESTED_COUNT = Pattern.compile("(\\)|\\\\Q\\\\E)[*+?]*\\{");

    /** The highest number of a count. After \\x, braces hold a character instead. */
    private static final Pattern COUNT = Pattern.compile("(?<!(?<!\\\\)\\\\x)\\{(?:\\d+,)?(\\d{1,4}),?}");

    static CdxFilter parse(List<String> texts) {
        CdxFilter all = new CdxFilter(line -> true, 0);
        for (String text : texts) {
            CdxFilter one = parseOne(text);
            all = new CdxFilter(all.test.and(one.test), all.cost + one.cost);
            requireAffordable(all.cost);
        }
        return all;
    }

    private static CdxFilter parseOne(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw new InvalidParameterException(
                    "filter", "must have the form field:pattern, such as !mime:warc/revisit");
        }
        CdxField field = CdxField.named(form.group(2), "filter");
        String value = form.group(3);
        boolean inverted = form.group(1).contains("!");
        if (form.group(1).contains("~")) {
            return new CdxFilter(line -> field.text(line).contains(value) != inverted, 1);
        }
        com.google.re2j.Pattern pattern = compile(value);
        return new CdxFilter(line -> pattern.matches(field.text(line)) != inverted, pattern.programSize());
    }

    /** RE2 writes each counted repeat out, so a pattern that would be huge is refused before it is compiled. */
    private static com.google.re2j.Pattern compile(String value) {
        if (value.length() > LONGEST || NESTED_COUNT.matcher(value).find()) {
            throw new InvalidParameterException(
                    "filter", "is too large a pattern. Keep it under 1,000 characters, with no count after a group");
        }
        requireAffordable(COUNT.matcher(value)
                .results()
                .mapToInt(count -> Integer.parseInt(count.group(1)))
                .sum());
        try {
            return com.google.re2j.Pattern.compile(value);
        } catch (PatternSyntaxException e) {
            throw new InvalidParameterException("filter", "is no RE2 pattern: " + e.getDescription());
        }
    }

    private static void requireAffordable(int cost) {
        if (cost > HIGHEST_COST) {
            throw new InvalidParameterException(
                    "filter",
                    "is too costly. Use fewer or shorter patterns, and * or + in place of large counts such as {0,1000}");
        }
    }
}
