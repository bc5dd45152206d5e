package org.warcline.system.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Child;
import org.warcline.warc.fixture.Project;

/** Runs the commands of the tutorial in a shell, and compares what they print with what the page shows. */
@Tag("slow")
class TutorialTest {
    private static final Pattern STEP = Pattern.compile("(?s)```sh\n(.*?)```\n(?:\n```text\n(.*?)```)?");
    private static final String ADDRESS_ON_THE_PAGE = "http://127.0.0.1:8080";

    /** The real launcher builds with Maven, which a test cannot do from within Maven. */
    private static final String LAUNCHER = """
            #!/bin/sh
            if [ "$1" = serve ]; then set -- "$@" --port 0; fi
            exec "$JAVA_HOME/bin/java" -Xmx512m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC org.warcline.cli.Warcline "$@"
            """;

    @TempDir
    Path checkout;

    private record Step(String commands, String output) {
        Step at(String address) {
            return new Step(
                    commands.replace(ADDRESS_ON_THE_PAGE, address), output.replace(ADDRESS_ON_THE_PAGE, address));
        }

        /** On the page, three dots stand for any text within a line. */
        void check(String printed) {
            String pattern =
                    Splitter.on("...").splitToStream(output).map(Pattern::quote).collect(Collectors.joining(".+"));
            assertThat(printed).as(commands).matches(pattern);
        }
    }

    @Test
    void everyCommandPrintsWhatThePageShows() throws IOException {
        try (Child curl = shell("command -v curl")) {
            assumeTrue(curl.finish().exit() == 0, "curl is not installed");
        }
        Files.writeString(checkout.resolve("warcline"), LAUNCHER);
        Files.setPosixFilePermissions(checkout.resolve("warcline"), PosixFilePermissions.fromString("rwx------"));
        Files.createSymbolicLink(checkout.resolve("samples"), Project.SAMPLES);
        List<Step> steps = STEP.matcher(Files.readString(Project.ROOT.resolve("docs/tutorial.md")))
                .results()
                .map(step -> new Step(step.group(1), Strings.nullToEmpty(step.group(2))))
                .toList();
        assertThat(steps).hasSizeGreaterThan(1);

        // The first step starts the server, which runs until the reader stops it.
        try (Child server = shell("exec " + steps.get(0).commands())) {
            String address = server.awaitOutput("Serving .* at (\\S+)");
            for (Step step : steps.subList(1, steps.size())) {
                run(step.at(address));
            }
            steps.get(0).at(address).check(server.stop().out());
        }
    }

    private void run(Step step) throws IOException {
        try (Child commands = shell(step.commands())) {
            step.check(commands.finish().ok().out());
        }
    }

    private Child shell(String commands) throws IOException {
        return new Child(
                List.of("sh", "-ec", "cd \"$CHECKOUT\"\n" + commands),
                Map.of(
                        "CHECKOUT", checkout.toString(),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "CLASSPATH", System.getProperty("java.class.path")));
    }
}
