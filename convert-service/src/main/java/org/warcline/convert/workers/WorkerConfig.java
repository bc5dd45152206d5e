package org.warcline.convert.workers;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.convert.identify.PronomIdentifier;
import org.warcline.convert.policy.ConversionLimits;
import org.warcline.convert.workers.child.WorkerMain;
import org.warcline.events.run.Task;
import org.warcline.events.run.Workers;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.SettingsException;

/** How worker processes are started. A signature file that is null is the built-in one. */
public record WorkerConfig(
        int count,
        ConversionLimits limits,
        Path scratch,
        @Nullable Path signatures,
        @Nullable Path containerSignatures) {
    /** All else is kept from parsers and programs, because it may hold secrets. */
    private static final Pattern PASSED_ON =
            Pattern.compile("PATH|LANG|LC_.*|TZ|JAVA_HOME|LD_LIBRARY_PATH|FONTCONFIG_.*");

    private static final Pattern INHERITED = Pattern.compile("-XX:(SharedArchiveFile|TieredStopAtLevel)=.*");

    /** @throws SettingsException if a signature file cannot be used */
    public static WorkerConfig of(Settings settings) {
        Path signatures = settings.convert().signatureFile().orElse(null);
        Path containers = settings.convert().containerSignatureFile().orElse(null);
        if (signatures != null) {
            check("convert.signature-file", signatures, () -> PronomIdentifier.load(signatures));
        }
        if (containers != null) {
            check("convert.container-signature-file", containers, () -> PronomIdentifier.loadContainers(containers));
        }
        return new WorkerConfig(
                requireNonNullElse(settings.convert().workers(), Workers.defaultThreads()),
                ConversionLimits.of(settings),
                settings.scratch().resolve("workers"),
                signatures,
                containers);
    }

    private static void check(String setting, Path file, Task loading) {
        try {
            loading.run();
        } catch (IOException e) {
            throw new SettingsException("%s cannot be used: %s. Correct %s, or remove it to use the built-in file."
                    .formatted(file, Failures.describe(e).replace(file + ": ", ""), setting));
        }
    }

    ProcessBuilder process(Path folder) {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-Xlog:disable",
                "-Xmx" + (limits.memory() >> 20) + "m",
                "-Xms200m",
                "-Xmn64m",
                "-XX:MetaspaceSize=128m",
                "-XX:+UseSerialGC",
                "-XX:+UseTransparentHugePages",
                "-XX:-UsePerfData",
                "-XX:MaxInlineLevel=4",
                "-XX:FreqInlineSize=50",
                "-XX:InlineSmallCode=600",
                // Compiling with the quick compiler costs less than interpreting.
                "-XX:Tier3InvocationThreshold=60",
                "-XX:Tier3BackEdgeThreshold=4000",
                // What runs once for each payload is not worth the optimising compiler's time.
                "-XX:Tier4InvocationThreshold=50000",
                "-XX:Tier4MinInvocationThreshold=6000",
                "-XX:Tier4CompileThreshold=150000",
                // Nor is one long loop: its code would be thrown away at the next payload that differs.
                "-XX:Tier4BackEdgeThreshold=1000000",
                "-XX:ErrorFile=" + folder.resolve("crash.log").toString().replace("%", "%%"),
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + folder,
                "-Duser.home=" + folder,
                // Dates and numbers in spreadsheets are otherwise written as this machine likes them.
                "-Duser.language=en",
                "-Duser.country=US",
                "-Duser.timezone=UTC",
                "-cp",
                System.getProperty("java.class.path"),
                WorkerMain.class.getName(),
                folder.toString(),
                Objects.toString(signatures, ""),
                Objects.toString(containerSignatures, ""));
        builder.command().addAll(1, inheritedOptions());
        builder.environment().keySet().removeIf(PASSED_ON.asMatchPredicate().negate());
        return builder.redirectError(folder.resolve("stderr").toFile());
    }

    /** Workers share the service's archive of classes, and do without the optimising compiler if it does. */
    private static List<String> inheritedOptions() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(INHERITED.asMatchPredicate())
                .toList();
    }
}
