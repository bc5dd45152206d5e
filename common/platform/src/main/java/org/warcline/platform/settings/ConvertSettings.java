package org.warcline.platform.settings;

import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import io.micronaut.core.convert.format.ReadableBytes;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.settings.value.WhenUnset;

/**
 * Format identification and conversion.
 *
 * @param policy The file with your own conversion rules.
 * @param workers How many worker processes parse payloads. The default is also held to one for each 128 MiB of the service's heap.
 * @param timeLimit How long one conversion may take.
 * @param memoryLimit The heap of each worker process, and the memory limit of an external converter.
 * @param sizeLimit The largest decoded payload, and the most that one rule may make of it.
 * @param signatureFile A DROID signature file.
 * @param containerSignatureFile A DROID container signature file.
 */
@ConfigurationProperties("warcline.convert")
@Introspected
public record ConvertSettings(
        @WhenUnset("policy.yml") Optional<Path> policy,

        @WhenUnset("one for each processor") @Nullable @Min(1) @Max(256)
        Integer workers,

        @Bindable(defaultValue = "2 min") Duration timeLimit,

        @Bindable(defaultValue = "512 MiB") @ReadableBytes @Min(value = 256_000_000, message = "256 MB or more")
        long memoryLimit,

        @Bindable(defaultValue = "4 GiB") @ReadableBytes long sizeLimit,
        @WhenUnset("built in") Optional<Path> signatureFile,
        @WhenUnset("built in") Optional<Path> containerSignatureFile) {}
