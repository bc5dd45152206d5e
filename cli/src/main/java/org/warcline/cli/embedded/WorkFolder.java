package org.warcline.cli.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.log.Log;
import org.warcline.events.run.StateFolder;

/** The disposable folder of the embedded pipeline. It is made again from the archive whenever it cannot be trusted. */
public record WorkFolder(Path path, Archive archive) {
    private static final Path BOOT_ID = Path.of("/proc/sys/kernel/random/boot_id");
    private static final Logger LOG = LoggerFactory.getLogger(WorkFolder.class);
    private static final long FULL_DISK = 16 << 20;
    private static final String REBUILDING = "rebuilding";
    private static final String DAMAGED = "damaged\n";
    private static final List<String> STATE =
            List.of("kafka", "kafka-checksums", "state-" + Versioned.VERSION, "instance", "last-run");

    /** What a run begins with. */
    enum Beginning {
        EMPTY,
        /** The broker's files are as a clean stop left them. */
        CHECKED,
        /** As after a kill. Only the broker's start will show whether its files are sound. */
        UNCHECKED
    }

    /** Clears away what the last run left, and notes that another has begun. */
    Beginning begin() throws IOException {
        Path note = Files.createDirectories(path).resolve("last-run");
        String last = Files.exists(note) ? new String(Files.readAllBytes(note), UTF_8) : "";
        String running =
                "running " + (Files.exists(BOOT_ID) ? Files.readString(BOOT_ID).trim() : UUID.randomUUID());
        Optional<Map<String, String>> noted = checksums().noted();
        Optional<String> damage = last.startsWith(DAMAGED)
                ? Optional.of(last.substring(DAMAGED.length()))
                : noted.isPresent() ? checksums().damage(noted.get()) : Optional.empty();
        if (damage.isPresent()) {
            warnOfDiscarding("it is damaged (" + damage.get() + ")");
            discard();
        } else if (!last.equals(running) && !last.equals(stopped())) {
            // The broker does not fsync, so its logs survive a kill but not a power cut.
            // And files may have been moved by hand.
            if (hasHadMessages()) {
                warnOfDiscarding("the machine was restarted under it, or the archive has changed without it");
            }
            discard();
        }
        delete(REBUILDING);
        delete("scratch");
        delete("kafka-checksums");
        StateFolder.markAllUsed(path, Instant.now());
        Files.writeString(
                note,
                running,
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.SYNC);
        return !Files.exists(path.resolve("kafka"))
                ? Beginning.EMPTY
                : noted.isPresent() ? Beginning.CHECKED : Beginning.UNCHECKED;
    }

    void end() throws IOException {
        checksums().write();
        Files.writeString(path.resolve("last-run"), stopped());
    }

    /** Has the next run begin afresh. */
    void markDamaged(String cause) throws IOException {
        Files.writeString(path.resolve("last-run"), DAMAGED + cause);
    }

    /** If not, that is the likely cause of a failure, and no reason to discard anything. */
    boolean hasRoom() {
        return Files.isWritable(path) && path.toFile().getUsableSpace() > FULL_DISK;
    }

    private BrokerChecksums checksums() {
        return new BrokerChecksums(path.resolve("kafka"), path.resolve("kafka-checksums"));
    }

    private void warnOfDiscarding(String why) {
        LOG.warn(
                "{} is discarded and made again from the archive, because {}. Nothing that was accepted is lost, but messages that had not yet been taken from the topics of submissions and captures must be sent again.",
                path,
                why);
    }

    /** Whether anything was sent to the two topics whose messages the archive cannot give back. */
    private boolean hasHadMessages() throws IOException {
        if (!Files.isDirectory(path.resolve("kafka"))) {
            return false;
        }
        try (Stream<Path> logs = Files.find(
                path.resolve("kafka"),
                2,
                (file, facts) ->
                        facts.size() > 0 && file.toString().matches(".*\\.(submissions|captures)-\\d+.\\d+\\.log"))) {
            return logs.findAny().isPresent();
        }
    }

    /** Differs as soon as a collection is added, removed or replaced by another copy. */
    private String stopped() throws IOException {
        StringBuilder note = new StringBuilder("stopped\n");
        for (Holdings holdings : archive.collections()) {
            note.append(holdings.name()).append(' ').append(lastEntry(holdings)).append('\n');
        }
        return note.toString();
    }

    private static String lastEntry(Holdings holdings) {
        try {
            long last = holdings.log().last();
            return last == 0 ? "" : holdings.store().measure(Log.path(last)).sha256();
        } catch (IOException damaged) {
            // That collection says so when it is asked for anything. The others must still start.
            return "unreadable";
        }
    }

    public void markRebuilding(boolean isRebuilding) throws IOException {
        if (isRebuilding) {
            Files.writeString(path.resolve(REBUILDING), "");
        } else {
            delete(REBUILDING);
        }
    }

    /** What an interrupted rebuild has made is as new as an empty folder, and is kept. */
    public void discardForRebuild() throws IOException {
        if (Files.exists(path.resolve(REBUILDING))) {
            return;
        }
        if (hasHadMessages()) {
            warnOfDiscarding("a rebuild was asked for");
        }
        discard();
    }

    /** Only what is known to be ours, in case the folder was pointed at one that holds more. */
    private void discard() throws IOException {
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
