package org.warcline.archive.takedown;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableBiMap;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.warc.record.WarcDate;

/** How old a capture must be before it may be seen, in the units of the calendar. */
public record Embargo(int amount, ChronoUnit unit) {
    public static final String FORM = "a number and a unit, such as 1 y, 6 mo, 2 w or 30 d";

    private static final Pattern TYPED = Pattern.compile("([1-9]\\d{0,2})\\s*([a-z]+)");
    private static final ImmutableBiMap<String, ChronoUnit> UNITS = ImmutableBiMap.of(
            "y",
            ChronoUnit.YEARS,
            "mo",
            ChronoUnit.MONTHS,
            "w",
            ChronoUnit.WEEKS,
            "d",
            ChronoUnit.DAYS,
            "h",
            ChronoUnit.HOURS,
            "min",
            ChronoUnit.MINUTES,
            "s",
            ChronoUnit.SECONDS);

    /** A unit may also be written out, as in "2 years". */
    public static Optional<Embargo> parse(String text) {
        Matcher parts = TYPED.matcher(Ascii.toLowerCase(text.strip()));
        return !parts.matches()
                ? Optional.empty()
                : UNITS.entrySet().stream()
                        .filter(unit -> parts.group(2).equals(unit.getKey())
                                || Ascii.toLowerCase(unit.getValue().name()).matches(parts.group(2) + "s?"))
                        .findFirst()
                        .map(unit -> new Embargo(Integer.parseInt(parts.group(1)), unit.getValue()));
    }

    /** The timestamp of the oldest capture that is still too young. */
    public String firstHidden(Instant now) {
        LocalDateTime present = LocalDateTime.ofInstant(now, ZoneOffset.UTC);
        LocalDateTime then = present.minus(amount, unit);
        // A month before 30 March is no day. Taking 28 February again would hide anew what has lapsed.
        boolean isNoDay = unit.compareTo(ChronoUnit.MONTHS) >= 0 && then.getDayOfMonth() != present.getDayOfMonth();
        LocalDateTime first = isNoDay ? then.toLocalDate().plusDays(1).atStartOfDay() : then.plusSeconds(1);
        return WarcDate.timestamp(first.toInstant(ZoneOffset.UTC));
    }

    @Override
    public String toString() {
        return amount + " " + UNITS.inverse().get(unit);
    }
}
