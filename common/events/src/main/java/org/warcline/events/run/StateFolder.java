package org.warcline.events.run;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.warcline.archive.json.Versioned;
import org.warcline.events.Bus;
import org.warcline.events.Group;

/**
 * The local stores of one topology. They are only a copy of its changelog, and a copy that has been away for long must
 * not be used: Kafka drops a deletion from the changelog after {@code delete.retention.ms}, and a store that missed it
 * would keep what was erased.
 *
 * <p>Kafka Streams has a guard of its own, {@code state.cleanup.dir.max.age.ms}. It goes by the time of a task's
 * folder, which does not change while RocksDB writes below it, and which copying a volume resets.
 */
public record StateFolder(Path path) {
    private static final String LAST_USED = "last-used";

    static StateFolder of(Bus bus, Group group) throws IOException {
        return new StateFolder(
                root(bus.config().work()).resolve(bus.incarnation()).resolve(bus.id(group)));
    }

    /** Where all local state lies. */
    public static Path root(Path work) {
        return work.resolve("state-" + Versioned.VERSION);
    }

    /** For a work folder that holds the broker too, so that nothing can have been written without it. */
    public static void markAllUsed(Path work, Instant now) throws IOException {
        if (Files.isDirectory(root(work))) {
            try (Stream<Path> folders = Files.find(
                    root(work),
                    2,
                    (path, facts) ->
                            facts.isDirectory() && root(work).relativize(path).getNameCount() == 2)) {
                for (Path folder : folders.toList()) {
                    new StateFolder(folder).markUsed(now);
                }
            }
        }
    }

    void markUsed(Instant now) throws IOException {
        Files.writeString(Files.createDirectories(path).resolve(LAST_USED), now.toString());
    }

    /** Empty if there is no state. Without a readable note, the newest file tells. */
    Optional<Instant> lastUsed() throws IOException {
        if (!Files.isDirectory(path)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Instant.parse(Files.readString(path.resolve(LAST_USED))));
        } catch (IOException | DateTimeParseException noNote) {
            try (Stream<Path> files = Files.find(
                    path, Integer.MAX_VALUE, (file, facts) -> facts.isRegularFile() && !file.endsWith(LAST_USED))) {
                return files.map(file -> Instant.ofEpochMilli(file.toFile().lastModified()))
                        .max(Comparator.naturalOrder());
            }
        }
    }

    void delete() throws IOException {
        // The folder is renamed first, so that a kill cannot leave half a store.
        Path discarded = path.resolveSibling(path.getFileName() + ".discarded");
        deleteTree(discarded);
        if (Files.exists(path)) {
            deleteTree(Files.move(path, discarded));
        }
    }

    private static void deleteTree(Path tree) throws IOException {
        if (Files.exists(tree)) {
            MoreFiles.deleteRecursively(tree, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }
}
