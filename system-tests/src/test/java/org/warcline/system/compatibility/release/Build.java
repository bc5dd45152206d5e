package org.warcline.system.compatibility.release;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Project;

/** A build of Warcline, known only by its main classes and by the files that it ships. */
public interface Build {
    String COMMAND = "org.warcline.cli.Warcline";

    /** The code under test. */
    Build PRESENT = new Build() {
        @Override
        public Path home() {
            return Project.ROOT;
        }

        @Override
        public Child start(String main, Object... arguments) throws IOException {
            try {
                return Child.java(Class.forName(main), arguments);
            } catch (ClassNotFoundException e) {
                throw new AssertionError("The released main class " + main + " is gone", e);
            }
        }

        @Override
        public Run runWith(Map<String, String> environment, Object... arguments) {
            return Run.with(environment, arguments);
        }
    };

    /** The folder with {@code docs/} and {@code helm/}. */
    Path home();

    Child start(String main, Object... arguments) throws IOException;

    /** For a command that starts no pipeline. */
    Run runWith(Map<String, String> environment, Object... arguments) throws IOException;

    default Run run(Object... arguments) throws IOException {
        return runWith(Map.of(), arguments);
    }
}
