package org.warcline.archive.store;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class FolderStoreTest implements StoreContract {
    @TempDir
    Path root;

    @Override
    public Store store() {
        return new FolderStore(root);
    }
}
