package org.warcline.warc.record;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the dates of records into the 14-digit UTC timestamps that indexes use, and back. */
public final class WarcDate {
    public static final String EPOCH = "19700101000000";

    public static final Instant END_OF_TIME = Instant.parse("9999-12-31T23:59:59Z");
    private static final String USUAL = "0000-00-00T00:00:00Z";
    private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
    private static final Pattern W3C = Pattern.compile("(?i)(\\d{4})(?:-(\\d\\d)(?:-(\\d{2,3})"
            + "(?:[T ](\\d\\d)(?::(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?)?(Z|[+-]\\d\\d(?::?\\d\\d)?)?)?)?)?");
    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);

    private WarcDate() {}

    /** Reads a date of any precision. It also reads ClueWeb's, which have the day of the year for the day. */
    public static Optional<String> timestamp(@Nullable String date) {
        return date != null && USUAL.equals(DIGITS.replaceFrom(date, '0'))
                ? ofUsual(date).or(() -> ofAny(date))
                : ofAny(date);
    }

    /** Each record's date is read several times, so the usual form is spared the regular expression. */
    private static Optional<String> ofUsual(String date) {
        try {
            return Optional.of(format(LocalDateTime.of(
                            Integer.parseInt(date, 0, 4, 10),
                            Integer.parseInt(date, 5, 7, 10),
                            Integer.parseInt(date, 8, 10, 10),
                            Integer.parseInt(date, 11, 13, 10),
                            Integer.parseInt(date, 14, 16, 10),
                            Integer.parseInt(date, 17, 19, 10))))
                    .filter(digits -> digits.length() == 14);
        } catch (DateTimeException unusual) {
            return Optional.empty();
        }
    }

    private static Optional<String> ofAny(@Nullable String date) {
        Matcher parts = W3C.matcher(requireNonNullElse(date, ""));
        if (!parts.matches()) {
            return Optional.empty();
        }
        try {
            YearMonth month = YearMonth.of(number(parts, 1, 0), number(parts, 2, 1));
            int day = number(parts, 3, 1);
            LocalDate calendar = month.isValidDay(day) ? month.atDay(day) : LocalDate.ofYearDay(month.getYear(), day);
            if (calendar.getMonth() != month.getMonth()) {
                return Optional.empty();
            }
            LocalDateTime time =
                    calendar.atTime(number(parts, 4, 0), number(parts, 5, 0), Math.min(59, number(parts, 6, 0)));
            int offset = parts.group(7) == null
                    ? 0
                    : ZoneOffset.of(Ascii.toUpperCase(parts.group(7))).getTotalSeconds();
            return Optional.of(format(time.minusSeconds(offset))).filter(digits -> digits.length() == 14);
        } catch (DateTimeException impossible) {
            return Optional.empty();
        }
    }

    public static String timestamp(Instant time) {
        return TIMESTAMP.format(time.atOffset(ZoneOffset.UTC));
    }

    private static int number(Matcher parts, int group, int absent) {
        return parts.start(group) < 0 ? absent : Integer.parseInt(parts.group(group));
    }

    private static String format(LocalDateTime time) {
        long day = time.getYear() * 10_000L + time.getMonthValue() * 100L + time.getDayOfMonth();
        return Long.toString(day * 1_000_000 + time.getHour() * 10_000L + time.getMinute() * 100L + time.getSecond());
    }

    /** Whether a date says its timestamp digit for digit, as replay tools take it to. */
    public static boolean spells(String date, String timestamp) {
        int next = 0;
        for (int i = 0; i < date.length() && next < 14; i++) {
            char c = date.charAt(i);
            if (c >= '0' && c <= '9' && c != timestamp.charAt(next++)) {
                return false;
            }
        }
        return true;
    }

    /** Reads 4 to 14 digits, or more and ignores the rest, as the first moment that they can mean. */
    public static Optional<Instant> instant(String digits) {
        if (digits.length() < 4) {
            return Optional.empty();
        }
        String full =
                digits.length() >= 14 ? digits.substring(0, 14) : digits + "00000101000000".substring(digits.length());
        try {
            return Optional.of(LocalDateTime.parse(full, TIMESTAMP).toInstant(ZoneOffset.UTC));
        } catch (DateTimeException impossible) {
            return Optional.empty();
        }
    }

    /** Reads a time as a person gives it: as digits, or as a date. */
    public static Optional<Instant> moment(String text) {
        if (text.matches("\\d+")) {
            return instant(text);
        }
        // Only in a record can 2012-02-45 be the 45th day of the year.
        return timestamp(text)
                .filter(read -> text.length() < 10
                        || instant(text.substring(0, 10).replace("-", "")).isPresent())
                .flatMap(WarcDate::instant);
    }

    /**
     * Whether a timestamp lies from those that begin with some digits to those that begin with others. Either may be
     * none.
     */
    public static boolean isWithin(String timestamp, String from, String to) {
        return timestamp.compareTo(from) >= 0 && (timestamp.startsWith(to) || timestamp.compareTo(to) < 0);
    }

    /** The present, as WARC-Date has it. */
    public static String now() {
        return of(Instant.now());
    }

    /** A time as WARC-Date has it: in UTC and to the second, such as 2024-03-05T10:15:00Z. */
    public static String of(Instant time) {
        return time.truncatedTo(ChronoUnit.SECONDS).toString();
    }
}
