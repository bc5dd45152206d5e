package org.warcline.api.text;

import java.time.Duration;
import java.util.Locale;
import org.warcline.archive.status.DiskUsage;

/** Numbers as people read them. */
public final class HumanFormat {
    private HumanFormat() {}

    public static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Such as "1 file" or "2,000 files". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String size(long bytes) {
        if (Math.abs(bytes) < 1000) {
            return count(bytes, "byte");
        }
        double value = bytes / 1000.0;
        int unit = 0;
        for (; Math.abs(value) >= 999.5 && unit < 4; unit++) {
            value /= 1000;
        }
        return String.format(
                Locale.ROOT, Math.abs(value) < 99.95 ? "%.1f %cB" : "%.0f %cB", value, "kMGTP".charAt(unit));
    }

    public static String duration(Duration time) {
        return time.toSeconds() < 120
                ? String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0)
                : time.toMinutes() + " min " + time.toSecondsPart() + " s";
    }

    /** Such as "26 kB of records, 0 B of originals, 20 kB derived and 34 kB of bookkeeping". */
    public static String parts(DiskUsage usage) {
        return "%s of records, %s of originals, %s derived and %s of bookkeeping"
                .formatted(
                        size(usage.records()),
                        size(usage.originals()),
                        size(usage.derived()),
                        size(usage.bookkeeping()));
    }
}
