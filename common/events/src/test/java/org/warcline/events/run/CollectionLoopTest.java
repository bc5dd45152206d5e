package org.warcline.events.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.warcline.warc.fixture.Octs.bytes;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.bytes.Scratch;

class CollectionLoopTest {
    private final List<String> visited = new ArrayList<>();
    private CollectionLoop loop;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        Archive archive = new Archive(new FolderStore(root), new Scratch(root));
        for (String name : List.of("a", "b")) {
            archive.collection(name).store().put(Receipts.acceptedPath("0".repeat(64)), bytes("{}"));
        }
        loop = new CollectionLoop(archive, "visit");
    }

    @Test
    void aCollectionThatFailsDoesNotStopTheOthers() throws IOException {
        loop.run(holdings -> {
            visited.add(holdings.name());
            throw new IOException("damaged");
        });
        assertThat(visited).containsExactly("a", "b");
    }

    @Test
    void anInterruptEndsTheLoop() {
        Throwable thrown = catchThrowable(() -> loop.run(holdings -> {
            visited.add(holdings.name());
            Thread.currentThread().interrupt();
            throw new IOException("stopping");
        }));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).hasMessage("stopping");
        assertThat(visited).containsExactly("a");
    }
}
