package org.warcline.archive.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.warcline.archive.receipt.Alias;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.fixture.Octs;

/** What every store promises. A back end supplies only its store. */
interface StoreContract {
    Store store();

    @Test
    default void theFirstWriterOfAPathWins() throws IOException {
        assertThat(store().put("a/b", new byte[] {1})).isTrue();
        assertThat(store().put("a/b", new byte[] {2})).isFalse();
        assertThat(store().copy("a/b", "c")).isTrue();
        assertThat(store().copy("a/b", "c")).isFalse();
        assertThat(store().read("c").orElseThrow()).containsExactly(1);
    }

    @Test
    default void aDraftIsNowhereUntilItIsPublished() throws IOException {
        Store collection = store().under("c");
        try (Draft draft = collection.draft()) {
            draft.write(new byte[1 << 20]);
            assertThat(collection.walk("")).isEmpty();
        }
        assertThat(store().walk("")).isEmpty();
    }

    @Test
    default void aDraftKnowsTheHashOfWhatIsStored() throws IOException {
        String content = Octs.payload(1, 700_000);
        try (Draft draft = store().draft()) {
            draft.write(Octs.bytes(content));
            store().publish(draft, "a");

            assertThat(draft.as("a"))
                    .isEqualTo(store().measure("a"))
                    .isEqualTo(new StoredFile("a", 700_000, Octs.hex("SHA-256", content)));
        }
    }

    @Test
    default void listsAndDeletes() throws IOException {
        for (String path : List.of("f/b", "f/a/x", "g")) {
            store().put(path, new byte[0]);
        }
        store().delete("g");
        store().delete("g");

        assertThat(store().list("f")).containsExactly("a", "b");
        assertThat(store().walk("")).containsExactly("f/a/x", "f/b");
        assertThat(store().list("none")).isEmpty();
        assertThatThrownBy(() -> store().open("g")).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    default void readsAnyRangeAndNoMore() throws IOException {
        String content = Octs.payload(2, 300_000);
        store().put("full", Octs.bytes(content));
        store().put("empty", new byte[0]);
        assertThat(store().read("empty").orElseThrow()).isEmpty();
        try (RandomAccessInput file = store().open("full")) {
            for (int start : new int[] {299_000, 0, 65_000, 64_900}) {
                byte[] read = new byte[1000];
                file.readFully(start, read, 0, 1000);
                assertThat(Octs.text(read)).isEqualTo(content.substring(start, start + 1000));
            }
            assertThatThrownBy(() -> file.readFully(299_999, new byte[2], 0, 2)).isInstanceOf(EOFException.class);
        }
    }

    @Test
    default void knowsFilesAndFoldersAndNoPathLeadsOut() throws IOException {
        store().put("folder/a.json", new byte[1]);
        assertThat(List.of(
                        store().exists("folder"),
                        store().exists("folder/a.json"),
                        store().exists("fold"),
                        store().exists("folder/b.json")))
                .containsExactly(true, true, false, false);
        assertThat(store().isOlder("folder/a.json", Instant.now().plusSeconds(60)))
                .isTrue();
        assertThatThrownBy(() -> store().under("a").open("../b")).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    default void aRegisterTakesOneWriterOfEachVersion() throws IOException {
        Register<Alias> register = new Register<>(store().under("register"), Alias.class);
        assertThat(register.replace(0, new Alias("first", ""))).isTrue();
        assertThat(register.replace(0, new Alias("rival", ""))).isFalse();
        register.set(new Alias("second", ""));
        assertThat(register.replace(0, new Alias("late", ""))).isFalse();
        assertThat(register.value()).contains(new Alias("second", ""));
    }

    @Test
    default void listsAPageAtATimeAndWalksWithoutAList() throws IOException {
        for (String path : List.of("f/a/x", "f/a/y", "f/b/x", "f/c", "f/d/x")) {
            store().put(path, new byte[0]);
        }
        List<String> walked = new ArrayList<>();
        store().forEachFile("f", walked::add);

        assertThat(store().listAfter("f", "", 2)).containsExactly("a", "b");
        assertThat(store().listAfter("f", "b", 2)).containsExactly("c", "d");
        assertThat(store().listAfter("f", "d", 2)).isEmpty();
        assertThat(walked)
                .containsExactlyInAnyOrderElementsOf(store().walk("f"))
                .hasSize(5);
    }

    @Test
    default void givesSizesUntilItIsToldToStop() throws IOException {
        store().put("f/a/x", new byte[3]);
        store().put("f/b", new byte[5]);
        store().put("g", new byte[7]);
        Map<String, Long> sizes = new HashMap<>();

        assertThat(store().forEachSize("f", (path, size) -> sizes.put(path, size) == null))
                .isTrue();
        assertThat(sizes).isEqualTo(Map.of("f/a/x", 3L, "f/b", 5L));
        assertThat(store().forEachSize("", (path, size) -> false)).isFalse();
    }
}
