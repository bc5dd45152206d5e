package org.warcline.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.system.fixture.Child;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Project;

class ToolsTest {
    /** The path is emptied inside Python, since python3 may be a script that needs it. */
    private static final String RUN_WITH_PATH =
            "import os, runpy, sys; os.environ['PATH'] = sys.argv[1]; runpy.run_path(sys.argv[2], run_name='__main__')";

    @ParameterizedTest
    @CsvSource({"try-images, bubblewrap", "make-samples, Wget"})
    void aMissingProgramIsNamedInOneLine(String tool, String missing, @TempDir Path empty) throws IOException {
        String script = Project.ROOT.resolve("tools").resolve(tool).toString();
        try (Child child =
                new Child(List.of(Programs.require("python3"), "-B", "-c", RUN_WITH_PATH, empty.toString(), script))) {
            assertThat(child.finish().expect(1).err()).contains(missing).hasLineCount(1);
        }
    }
}
