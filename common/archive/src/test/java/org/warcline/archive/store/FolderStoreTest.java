package org.warcline.archive.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderStoreTest implements StoreContract {
    @TempDir
    Path root;

    @Override
    public Store store() {
        return new FolderStore(root);
    }

    @Test
    void noPathLeadsOutOfItsFolder() {
        assertThatThrownBy(() -> store().under("a").open("../b")).isInstanceOf(IllegalArgumentException.class);
    }
}
