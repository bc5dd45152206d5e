package org.warcline.archive.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Alias;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.warc.fixture.Octs;

class LogTest {
    @TempDir
    Path root;

    @Test
    void writersThatRaceThroughTheSameStepsLogEachOnceWithTheFileThatWon() throws Exception {
        Store store = new FolderStore(root);
        ExecutorService threads = Executors.newFixedThreadPool(4);
        List<Callable<Void>> writers = IntStream.range(0, 4)
                .mapToObj(writer -> (Callable<Void>) () -> {
                    Log own = new Log(store);
                    for (int i = 0; i < 20; i++) {
                        Step step = new Step(store, own, "step " + i, 0);
                        step.put("file" + i, new Alias("by " + writer, "now"), Alias.class);
                        step.log();
                    }
                    return null;
                })
                .toList();
        for (Future<Void> writer : threads.invokeAll(writers)) {
            writer.get();
        }
        threads.shutdown();

        Log log = new Log(store);
        assertThat(log.last()).isEqualTo(20);
        for (int i = 0; i < 20; i++) {
            assertThat(log.read(i + 1).orElseThrow().added()).containsExactly(store.measure("file" + i));
        }
    }

    @Test
    void aDocumentMayHaveUnknownFieldsButNoMissingOnesAndNoLaterFormat() throws IOException {
        Store store = new FolderStore(root);
        store.put("ours", Json.document(new Alias("a", "now")));
        store.put("richer", Octs.bytes("{\"formatVersion\":1,\"name\":\"a\",\"at\":\"now\",\"colour\":\"red\"}"));
        store.put("later", Octs.bytes("{\"formatVersion\":2}"));

        store.put("poorer", Octs.bytes("{\"formatVersion\":1,\"name\":\"a\"}"));

        assertThatThrownBy(() -> Json.read(store, "poorer", Alias.class))
                .hasMessageContaining("poorer")
                .hasMessageContaining("'at'");
        assertThat(Files.readString(root.resolve("ours"))).contains("\"formatVersion\" : 1");
        assertThat(Json.read(store, "richer", Alias.class)).contains(new Alias("a", "now"));
        assertThatThrownBy(() -> Json.read(store, "later", Alias.class))
                .hasMessageContaining("later")
                .hasMessageContaining("upgrade Warcline");
    }

    @Test
    void aLostEntryIsNotTakenForTheEnd() throws IOException {
        Store store = new FolderStore(root);
        for (int i = 0; i < 12; i++) {
            new Step(store, new Log(store), "step " + i, 0).log();
        }

        for (int lost = 1; lost < 12; lost++) {
            byte[] entry = store.read(Log.path(lost)).orElseThrow();
            store.delete(Log.path(lost));
            assertThat(new Log(store).last()).as("without entry %s", lost).isEqualTo(12);
            store.put(Log.path(lost), entry);
        }
    }
}
