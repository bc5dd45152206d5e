package org.warcline.convert.policy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.warcline.archive.provenance.Tool;
import org.warcline.warc.record.Octets;

/** Finds the programs that rules name, and tells which version each is. */
final class ProgramLocator {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    private ProgramLocator() {}

    /** On the PATH, or if the name has a slash, from a folder. */
    static Optional<Path> find(String name, Path folder) {
        Stream<Path> folders = name.contains("/")
                ? Stream.of(folder)
                : Stream.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator))
                        .map(Path::of);
        try {
            return folders.map(parent -> parent.resolve(name).toAbsolutePath().normalize())
                    .filter(program -> Files.isRegularFile(program) && Files.isExecutable(program))
                    .findFirst();
        } catch (InvalidPathException noName) {
            return Optional.empty();
        }
    }

    /**
     * By the first line that a command prints; without one, by the program's hash, since not every program has
     * --version.
     */
    static Tool identify(Path program, List<String> versionCommand) throws IOException {
        String name = program.getFileName().toString();
        if (versionCommand.isEmpty()) {
            return new Tool(name, "sha256:" + MoreFiles.asByteSource(program).hash(Hashing.sha256()));
        }
        Process process =
                new ProcessBuilder(versionCommand).redirectErrorStream(true).start();
        try (InputStream printed = process.getInputStream()) {
            process.getOutputStream().close();
            if (!process.waitFor(TIME_LIMIT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new IOException("it did not end");
            }
            String line = new String(printed.readNBytes(printed.available()), UTF_8)
                    .strip()
                    .lines()
                    .findFirst()
                    .orElseThrow(() -> new IOException("it printed nothing"));
            return new Tool(name, Ascii.truncate(Octets.escape(line, c -> c < ' '), 200, "..."));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the service is stopping");
        } finally {
            process.destroyForcibly();
        }
    }
}
