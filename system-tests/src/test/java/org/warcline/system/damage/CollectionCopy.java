package org.warcline.system.damage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.warcline.archive.store.FolderStore;
import org.warcline.system.fixture.Shelf;

/** Copies a collection under a new name, which the server then meets as it would after a restart. */
final class CollectionCopy {
    interface Change {
        void apply(Path folder) throws IOException;
    }

    private CollectionCopy() {}

    /** The copy appears at once, with the change already made. It is not in the index yet. */
    static Shelf of(Shelf original, Change change) throws IOException {
        Shelf copy = original.server().newCollection();
        Path staged = original.server().data().resolve("staged-" + copy.name());
        copyFolder(original.folder(), staged);
        change.apply(staged);
        Files.move(staged, copy.folder());
        return copy;
    }

    static void copyFolder(Path from, Path to) throws IOException {
        for (String path : new FolderStore(from).walk("")) {
            Files.createDirectories(to.resolve(path).getParent());
            Files.copy(from.resolve(path), to.resolve(path));
        }
    }

    static void cutShort(Path file) throws IOException {
        byte[] sound = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(sound, sound.length / 2));
    }
}
