package org.warcline.platform.settings;

import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import io.micronaut.core.convert.format.ReadableBytes;
import jakarta.validation.constraints.Min;

/**
 * The limits on what is accepted.
 *
 * @param maxUncompressedSize A file that holds more than this is refused.
 * @param maxBacklog When a collection has this many submissions in {@code incoming/}, its uploads get 503 and its other ways in wait.
 * @param minFreeSpace When the disk that uploads are written to has less room than this, uploads get 503 and the other ways in wait.
 */
@ConfigurationProperties("warcline.ingest")
@Introspected
public record IngestSettings(
        @Bindable(defaultValue = "64 GiB") @ReadableBytes long maxUncompressedSize,
        @Bindable(defaultValue = "1000") @Min(1) int maxBacklog,
        @Bindable(defaultValue = "256 MiB") @ReadableBytes long minFreeSpace) {}
