package org.warcline.archive.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.junit.jupiter.api.Test;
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
}
