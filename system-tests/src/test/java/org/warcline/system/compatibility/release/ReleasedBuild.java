package org.warcline.system.compatibility.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Project;

/** A release, which runs in processes of its own with its own libraries. */
public record ReleasedBuild(Path home, Path lib) implements Build {
    /**
     * The unpacked distribution that {@code -Drelease.home} names, or else a build from this clone's history. Skips the
     * test if there is neither.
     */
    public static ReleasedBuild of(Pin pin) throws IOException {
        String given = System.getProperty("release.home");
        if (given != null && pin.equals(Pin.chosen())) {
            return new ReleasedBuild(Path.of(given), Path.of(given, "lib"));
        }
        Path home = Path.of("target", "releases", pin.commit()).toAbsolutePath();
        try (FileChannel lock = FileChannel.open(
                        Files.createDirectories(home).resolveSibling("lock"),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE);
                FileLock unused = lock.lock()) {
            // The launcher writes this last, when its build is whole.
            if (!Files.exists(home.resolve(".launcher/stamp"))) {
                build(pin.commit(), home);
            }
        }
        return new ReleasedBuild(home, home.resolve(".launcher/lib"));
    }

    private static void build(String commit, Path home) throws IOException {
        Path log = Files.createDirectories(home).resolveSibling(commit + ".log");
        Path sources = home.resolveSibling(commit + ".tar");
        assumeTrue(
                Programs.find("git").isPresent()
                        && succeeds(log, "git", "-C", Project.ROOT, "cat-file", "-e", commit + "^{commit}"),
                "The commit " + commit + " is not in this clone. Run \"git fetch --unshallow\", or name an unpacked"
                        + " distribution of it with -Drelease.home");
        assertThat(succeeds(log, "git", "-C", Project.ROOT, "archive", "--output", sources, commit)
                        && succeeds(log, "tar", "-xmf", sources, "-C", home)
                        && succeeds(log, home.resolve("warcline"), "--version"))
                .withFailMessage("%s could not be built:%n%s", commit, Files.readString(log))
                .isTrue();
    }

    private static boolean succeeds(Path log, Object... command) throws IOException {
        return new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start()
                        .onExit()
                        .join()
                        .exitValue()
                == 0;
    }

    @Override
    public Child start(String main, Object... arguments) throws IOException {
        return new Child(command(main, arguments));
    }

    @Override
    public Run runWith(Map<String, String> environment, Object... arguments) throws IOException {
        try (Child child = new Child(command(COMMAND, arguments), environment)) {
            return child.finish();
        }
    }

    private List<String> command(String main, Object... arguments) throws IOException {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-Xmx512m",
                "-Xlog:disable",
                "-XX:SharedArchiveFile=" + lib.resolveSibling("classes.jsa"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir="
                        + Files.createDirectories(Path.of("target", "tmp").toAbsolutePath()),
                "-cp",
                lib + File.separator + "*",
                main);
        return Stream.concat(java, Stream.of(arguments)).map(Object::toString).toList();
    }
}
