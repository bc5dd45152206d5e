package org.warcline.convert.converters.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.warcline.convert.identify.MediaTypeIdentifier;
import org.warcline.convert.identify.PayloadBytes;
import org.warcline.convert.policy.ConversionLimits;
import org.warcline.convert.policy.ConversionRule;

/** Runs the program of a rule, with no shell, in a folder of its own and within the rule's limits. */
public record ExternalConverter(ConversionRule rule, Path folder) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(input|output|outdir)}");
    private static final long POLL_MILLIS = 50;
    private static final int QUOTED_BYTES = 300;

    /** The program was stopped by a signal that may have been meant for the whole service. */
    public static final class StoppedException extends IOException {
        private static final long serialVersionUID = 1L;

        StoppedException(String cause) {
            super(cause);
        }
    }

    /** Returns the files that it wrote, in the order of their numbers or names. */
    public List<Path> run(PayloadBytes input, String mediaType) throws IOException, InterruptedException {
        // The names are ours, so nothing that a crawled site chose can become an option.
        Path source = folder.resolve("input" + MediaTypeIdentifier.extension(mediaType));
        Path results = Files.createDirectories(folder.resolve("results"));
        Path output = results.resolve("output" + MediaTypeIdentifier.extension(rule.to()));
        Path stderr = folder.resolve("stderr");
        input.bytes().copyTo(MoreFiles.asByteSink(source));

        Map<String, Path> places = Map.of("input", source, "output", output, "outdir", results);
        ProcessBuilder builder = new ProcessBuilder(rule.command().stream()
                        .map(argument -> PLACEHOLDER
                                .matcher(argument)
                                .replaceAll(
                                        place -> Matcher.quoteReplacement(String.valueOf(places.get(place.group(1))))))
                        .toList())
                .directory(folder.toFile())
                .redirectOutput(
                        uses("{output}") || uses("{outdir}")
                                ? ProcessBuilder.Redirect.DISCARD
                                : ProcessBuilder.Redirect.to(output.toFile()))
                .redirectError(stderr.toFile());
        if (!uses("{input}")) {
            builder.redirectInput(source.toFile());
        }
        builder.environment().putAll(Map.of("HOME", folder.toString(), "TMPDIR", folder.toString()));

        Process process = builder.start();
        try {
            process.getOutputStream().close();
            watch(process, results, stderr);
        } finally {
            ChildProcesses.kill(process.toHandle());
        }
        List<Path> files = filesIn(results);
        int code = process.exitValue();
        if (code != 0 || files.isEmpty() || Files.size(files.get(0)) == 0) {
            String cause = rule.tool().name()
                    + (code == 0 ? " wrote nothing" : " ended with exit code " + code)
                    + endOfErrorOutput(stderr);
            throw ChildProcesses.wasAskedToStop(code) ? new StoppedException(cause) : new IOException(cause);
        }
        return files;
    }

    private boolean uses(String placeholder) {
        return rule.command().stream().anyMatch(argument -> argument.contains(placeholder));
    }

    private void watch(Process process, Path results, Path stderr) throws IOException, InterruptedException {
        ConversionLimits limits = rule.limits();
        for (long start = System.nanoTime(); !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS); ) {
            long written = filesIn(results).stream()
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            if (Math.max(written, stderr.toFile().length() - (1 << 20)) > limits.output()) {
                throw new IOException(limits.tooLarge());
            } else if (ChildProcesses.residentBytes(process.toHandle()) > limits.memory()) {
                throw new IOException(limits.tooMuchMemory());
            } else if (Duration.ofNanos(System.nanoTime() - start).toMillis() > limits.millis()) {
                throw new IOException(limits.tooSlow());
            }
        }
    }

    /** Shorter names first, which puts page-2 before page-10. */
    private static List<Path> filesIn(Path results) throws IOException {
        try (Stream<Path> files = Files.list(results)) {
            return files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .sorted(Comparator.comparingInt(
                                    (Path file) -> file.toString().length())
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        }
    }

    private String endOfErrorOutput(Path stderr) throws IOException {
        long size = Files.size(stderr);
        String end = new String(
                MoreFiles.asByteSource(stderr)
                        .slice(Math.max(0, size - QUOTED_BYTES), size)
                        .read(),
                UTF_8);
        return end.isBlank() ? "" : ": " + end.replace(folder + "/", "").strip();
    }
}
