package org.warcline.platform.settings;

import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import io.micronaut.core.convert.format.ReadableBytes;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.warcline.platform.settings.value.Interval;

/**
 * The limits that keep slow or numerous readers from exhausting a process.
 *
 * @param stallTimeout A client that reads nothing of its reply for this long is disconnected. With {@code off} it stays.
 * @param maxExports How many exports a process makes at once. Further requests get 503.
 * @param maxScratch How much all replies together may write to {@code work/}. This is also the largest WACZ that can be exported.
 */
@ConfigurationProperties("warcline.replies")
@Introspected
public record ReplySettings(
        @Bindable(defaultValue = "2 min") Interval stallTimeout,
        @Bindable(defaultValue = "4") @Min(1) @Max(1000) int maxExports,
        @Bindable(defaultValue = "10 GiB") @ReadableBytes long maxScratch) {}
