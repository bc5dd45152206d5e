package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.warcline.warc.fixture.Project;

class ImageTest {
    /** Maven chooses versions for each module anew, and lets a library of the tests have a say. */
    @Test
    void eachHasTheVersionsOfLibrariesThatTheseTestsRunWith() throws IOException {
        Map<Path, Path> tested = versions(System.getProperty("java.class.path"));

        for (Image image : Image.ALL) {
            Map<Path, Path> common = versions(image.classPath());
            common.keySet().retainAll(tested.keySet());
            assertThat(common).isNotEmpty();
            assertThat(tested).as(image.service()).containsAllEntriesOf(common);
        }
    }

    /** In Maven's repository, a jar is in its version's folder, which is in its artifact's. */
    private static Map<Path, Path> versions(String classPath) {
        Map<Path, Path> versions = new HashMap<>();
        Stream.of(classPath.split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar"))
                .map(jar -> Path.of(jar).getParent())
                .filter(folder -> !folder.startsWith(Project.ROOT) || !folder.endsWith("target"))
                .forEach(version -> versions.put(version.getParent(), version.getFileName()));
        return versions;
    }
}
