package org.warcline.api.parameter;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.primitives.Longs;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.UrlPattern;

/** Reads the value of one parameter, and throws an {@link InvalidParameterException} if it is wrong. */
public final class ParameterParser {

    private static final Pattern DIGITS_OR_DATE =
            Pattern.compile("\\d*|\\d{4}-\\d\\d(-\\d\\d([T ]\\d\\d(:\\d\\d){0,2}Z?)?)?");

    private ParameterParser() {}

    /** Null if it is absent or empty. It may be repeated, but not with another value. */
    public static @Nullable String single(String name, List<String> values) {
        if (values.size() > 1 && Set.copyOf(values).size() > 1) {
            throw new InvalidParameterException(name, "is given twice. Keep one");
        }
        return values.isEmpty() ? null : Strings.emptyToNull(values.get(0));
    }

    public static String required(String name, @Nullable String text) {
        if (text == null || text.isEmpty()) {
            throw new InvalidParameterException(name, "is missing");
        }
        return text;
    }

    /** @param expected says what would have been right, if nothing could be read */
    public static <T> T valid(String name, Optional<T> read, String expected) {
        return read.orElseThrow(() -> new InvalidParameterException(name, "must be " + expected));
    }

    public static <T> T choice(String name, String text, Class<T> enumType) {
        T[] choices = enumType.getEnumConstants();
        return valid(
                name,
                Stream.of(choices)
                        .filter(choice -> Ascii.equalsIgnoreCase(choice.toString(), text))
                        .findAny(),
                "one of " + Ascii.toLowerCase(Joiner.on(", ").join(choices)));
    }

    public static boolean flag(String name, String text) {
        return valid(name, Optional.of(text).filter(Set.of("true", "false")::contains), "true or false")
                .equals("true");
    }

    public static long number(String name, String text, long least, long most) {
        return requireWithin(name, Longs.tryParse(text), least, most);
    }

    public static long requireWithin(String name, @Nullable Long number, long least, long most) {
        if (number == null || number < least || number > most) {
            throw new InvalidParameterException(
                    name,
                    "must be a whole number" + (least == Long.MIN_VALUE ? "" : " from " + least)
                            + (most == Long.MAX_VALUE ? "" : " to " + most));
        }
        return number;
    }

    public static Instant time(String name, String text) {
        return valid(name, WarcDate.moment(text), "a time such as 20240305101500 or 2024-03-05");
    }

    /** The digits that some timestamps begin with, from those digits or from a date. Empty if it is absent. */
    public static String timestampStart(String name, @Nullable String text) {
        if (text == null) {
            return "";
        }
        String given = valid(
                name,
                Optional.of(text).filter(DIGITS_OR_DATE.asMatchPredicate()),
                "digits such as 2024 or 20240305101500, or a date such as 2024-03-05");
        String digits = Ascii.truncate(given.replaceAll("\\D", ""), 14, "");
        return given.contains("-") ? requirePossible(name, given, digits) : digits;
    }

    /** It refuses bare digits that no time has too, which replay tools send. Only a filling of nines or zeros may follow a time. */
    public static String possibleTimestampStart(String name, @Nullable String text) {
        String digits = timestampStart(name, text);
        requirePossible(
                name,
                Strings.nullToEmpty(text),
                digits.replaceFirst("^(\\d{4}(?:\\d\\d)*?)(?:(?:99)+|(?:00)+)$", "$1"));
        return digits;
    }

    private static String requirePossible(String name, String given, String digits) {
        if (digits.length() > 4
                && WarcDate.instant(digits).isEmpty()
                && WarcDate.instant(digits + "0").isEmpty()) {
            throw new InvalidParameterException(
                    name, "must be a date that exists, and there is no " + given + ". The order is year, month, day");
        }
        return digits;
    }

    public static UrlPattern pattern(String name, String text) {
        try {
            return UrlPattern.parse(text);
        } catch (IllegalArgumentException e) {
            throw new InvalidParameterException(name, String.valueOf(e.getMessage()));
        }
    }
}
