package org.warcline.cli.embedded;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.warcline.archive.json.Json;

/**
 * What the broker's files were when it last stopped. Kafka trusts its files after a clean stop, and meets damage to them
 * by halting, or by carrying on with a shorter log. Of a large file only the size and both ends are noted, so that a
 * start does not have to read it all; the messages in between have checksums of their own.
 */
record BrokerChecksums(Path folder, Path note) {
    private static final int END = 64 << 10;

    /** Its content differs at each stop, so it shows whether the note is of the last one. An older release leaves none. */
    private static final String CLEAN_STOP = ".kafka_cleanshutdown";

    void write() throws IOException {
        Files.write(note, Json.compact(measure()));
    }

    /** Empty if there is no note of the last stop. */
    Optional<Map<String, String>> noted() {
        try {
            Map<String, String> noted = Json.MAPPER.readValue(Files.readAllBytes(note), new TypeReference<>() {});
            return noted != null && measure(folder.resolve(CLEAN_STOP)).equals(noted.get(CLEAN_STOP))
                    ? Optional.of(noted)
                    : Optional.empty();
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    /** The first noted file that is missing or has changed. */
    Optional<String> damage(Map<String, String> noted) throws IOException {
        Map<String, String> now = measure();
        return noted.keySet().stream()
                .filter(name -> !Objects.equals(noted.get(name), now.get(name)))
                .findFirst()
                .map(name -> folder + "/" + name + (now.containsKey(name) ? " has changed" : " is missing"));
    }

    private Map<String, String> measure() throws IOException {
        Map<String, String> all = new TreeMap<>();
        try (Stream<Path> files =
                Files.find(folder, 2, (file, facts) -> facts.isRegularFile(), FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.toList()) {
                all.put(folder.relativize(file).toString(), measure(file));
            }
        }
        return all;
    }

    private static String measure(Path file) throws IOException {
        long size = Files.size(file);
        ByteSource bytes = MoreFiles.asByteSource(file);
        return size + " "
                + ByteSource.concat(bytes.slice(0, END), bytes.slice(Math.max(END, size - END), END))
                        .hash(Hashing.crc32c());
    }
}
