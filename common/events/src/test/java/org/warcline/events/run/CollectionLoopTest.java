package org.warcline.events.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.warcline.warc.fixture.Octs.bytes;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.bytes.Scratch;

class CollectionLoopTest {
    private final List<String> visited = new ArrayList<>();
    private final Map<String, Long> versions = new HashMap<>();
    private CollectionLoop loop;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        Archive archive =
                new Archive(new FolderStore(root), new Scratch(root), name -> versions.getOrDefault(name, 0L));
        for (String name : List.of("a", "b")) {
            archive.collection(name).store().put(Receipts.acceptedPath("0".repeat(64)), bytes("{}"));
        }
        loop = new CollectionLoop(archive, "visit");
    }

    @Test
    void aCollectionThatFailsDoesNotStopTheOthers() throws IOException {
        loop.runWhereChanged(holdings -> {
            visited.add(holdings.name());
            throw new IOException("damaged");
        });
        assertThat(visited).containsExactly("a", "b");
    }

    @Test
    void anInterruptEndsTheLoop() {
        Throwable thrown = catchThrowable(() -> loop.runWhereChanged(holdings -> {
            visited.add(holdings.name());
            Thread.currentThread().interrupt();
            throw new IOException("stopping");
        }));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).hasMessage("stopping");
        assertThat(visited).containsExactly("a");
    }

    private List<String> round(Ownership ownership, CollectionLoop.Visit visit) throws IOException {
        visited.clear();
        loop.runWhereChanged(ownership, holdings -> visited.add(holdings.name()) && visit.run(holdings));
        return visited;
    }

    @Test
    void aFinishedCollectionIsPassedOverUntilItChanges() throws IOException {
        assertThat(round(any -> true, holdings -> holdings.name().equals("a"))).containsExactly("a", "b");
        assertThat(round(any -> true, holdings -> true)).containsExactly("b");
        assertThat(round(any -> true, holdings -> true)).isEmpty();

        versions.put("a", 1L);
        assertThat(round(any -> true, holdings -> true)).containsExactly("a");
    }

    @Test
    void aCollectionThatHasFailedOrHasComeBackIsVisitedAgain() throws IOException {
        round(any -> true, holdings -> {
            throw new IOException("away");
        });
        assertThat(round(any -> true, holdings -> true)).containsExactly("a", "b");

        assertThat(round("b"::equals, holdings -> true)).isEmpty();
        assertThat(round(any -> true, holdings -> true)).containsExactly("a");
    }
}
