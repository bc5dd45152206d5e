package org.warcline.convert.policy;

import java.math.BigDecimal;
import org.warcline.platform.settings.Settings;

/** What one conversion may take. The sizes are bytes. */
public record ConversionLimits(long millis, long memory, long output) {
    public static ConversionLimits of(Settings settings) {
        return new ConversionLimits(
                settings.convert().timeLimit().toMillis(),
                settings.convert().memoryLimit(),
                settings.convert().sizeLimit());
    }

    public String tooSlow() {
        return "it took longer than the limit of "
                + BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
    }

    public String tooMuchMemory() {
        return "it needed more memory than the limit of " + (memory >> 20) + " MiB";
    }

    public String tooLarge() {
        return "its result is larger than the limit of " + output + " bytes";
    }
}
