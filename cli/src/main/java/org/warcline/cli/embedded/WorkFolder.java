package org.warcline.cli.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.log.Log;

/** The disposable folder of the embedded pipeline. It is made again from the archive whenever it cannot be trusted. */
public record WorkFolder(Path path, Archive archive) {
    private static final Path BOOT_ID = Path.of("/proc/sys/kernel/random/boot_id");
    private static final List<String> STATE = List.of("kafka", "state-" + Versioned.VERSION, "instance", "last-run");

    /** Clears away what the last run left, and notes that another has begun. */
    void begin() throws IOException {
        Path note = Files.createDirectories(path).resolve("last-run");
        String last = Files.exists(note) ? new String(Files.readAllBytes(note), UTF_8) : "";
        String running =
                "running " + (Files.exists(BOOT_ID) ? Files.readString(BOOT_ID).trim() : UUID.randomUUID());
        // The broker does not fsync, so its logs survive a kill but not a power cut.
        // And files may have been moved by hand.
        if (!last.equals(running) && !last.equals(stopped())) {
            discard();
        }
        delete("scratch");
        Files.writeString(
                note,
                running,
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.SYNC);
    }

    void end() throws IOException {
        Files.writeString(path.resolve("last-run"), stopped());
    }

    /** Differs as soon as a collection is added, removed or replaced by another copy. */
    private String stopped() throws IOException {
        StringBuilder note = new StringBuilder("stopped\n");
        for (Holdings holdings : archive.collections()) {
            long last = holdings.log().last();
            note.append(holdings.name())
                    .append(' ')
                    .append(
                            last == 0
                                    ? ""
                                    : holdings.store().measure(Log.path(last)).sha256())
                    .append('\n');
        }
        return note.toString();
    }

    /** Only what is known to be ours, in case the folder was pointed at one that holds more. */
    public void discard() throws IOException {
        // The note goes first, so that a kill halfway does not leave half a state that looks good.
        delete("last-run");
        for (String name : STATE) {
            delete(name);
        }
    }

    private void delete(String name) throws IOException {
        if (Files.exists(path.resolve(name))) {
            MoreFiles.deleteRecursively(path.resolve(name), RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }
}
