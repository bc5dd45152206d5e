package org.warcline.events.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StateFolderTest {
    private static final Instant THEN = Instant.parse("2024-03-05T10:15:00Z");

    @TempDir
    Path work;

    private StateFolder withStore(String path) throws IOException {
        Path folder = Files.createDirectories(StateFolder.root(work).resolve(path));
        Files.setLastModifiedTime(Files.writeString(folder.resolve("store"), "state"), FileTime.from(THEN));
        return new StateFolder(folder);
    }

    @Test
    void theNewestFileTellsTheLastUseIfTheNoteIsDamaged() throws IOException {
        StateFolder folder = withStore("cluster/index");
        Files.writeString(folder.path().resolve("last-used"), "junk");
        assertThat(folder.lastUsed()).contains(THEN);
    }

    @Test
    void allFoldersCanBeMarkedAsUsedTogether() throws IOException {
        List<StateFolder> folders = List.of(withStore("cluster/index"), withStore("cluster/election"));
        StateFolder.markAllUsed(work, THEN.plusSeconds(9));
        for (StateFolder folder : folders) {
            assertThat(folder.lastUsed()).contains(THEN.plusSeconds(9));
        }
    }

    @Test
    void deletingAlsoRemovesWhatAKilledDeletionLeft() throws IOException {
        StateFolder folder = withStore("cluster/index");
        withStore("cluster/index.discarded");
        folder.delete();
        assertThat(folder.lastUsed()).isEmpty();
        assertThat(folder.path().getParent()).isEmptyDirectory();
    }
}
