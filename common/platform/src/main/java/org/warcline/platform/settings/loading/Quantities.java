package org.warcline.platform.settings.loading;

import com.google.common.base.Ascii;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads sizes, lengths of time and flags as people write them. */
public final class Quantities {
    public static final String SIZE_FORM = "a size such as 512, 2 KiB or 10 GB";
    public static final String TIME_FORM = "a time such as 30 s, 5 min, 2 h or 7 d";

    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,15}(?:\\.\\d{1,2})?) ?(?:([kmgt])(i?))?b?");
    private static final Pattern TIME = Pattern.compile(
            "(?i)(\\d{1,6}(?:\\.\\d{1,2})?) ?(?:(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:ours?)?|d(?:ays?)?)");

    private Quantities() {}

    /** In bytes. */
    public static Optional<Long> size(String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.matches() || (size.group(2) == null && size.group(1).contains("."))) {
            return Optional.empty();
        }
        int power = size.group(2) == null ? 0 : "kmgt".indexOf(Ascii.toLowerCase(size.group(2))) + 1;
        return Optional.of((long) (Double.parseDouble(size.group(1))
                * Math.pow(power > 0 && size.group(3).isEmpty() ? 1000 : 1024, power)));
    }

    /** A time above zero. */
    public static Optional<Duration> time(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            return Optional.empty();
        }
        int seconds = time.group(2) != null ? 1 : time.group(3) != null ? 60 : time.group(4) != null ? 3600 : 86_400;
        return Optional.of(Duration.ofMillis(Math.round(Double.parseDouble(time.group(1)) * seconds * 1000)))
                .filter(length -> !length.isZero());
    }

    public static Optional<Boolean> flag(String text) {
        return switch (Ascii.toLowerCase(text)) {
            case "true", "yes", "on" -> Optional.of(true);
            case "false", "no", "off" -> Optional.of(false);
            default -> Optional.empty();
        };
    }
}
