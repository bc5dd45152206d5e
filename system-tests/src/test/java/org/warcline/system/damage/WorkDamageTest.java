package org.warcline.system.damage;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Futures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Server;

/**
 * Damages one file of a stopped pipeline's work/ at a time, and starts it. {@code -Ddamage.seed} chooses the sample, the
 * files and the places; {@code -Ddamage.all=true} runs every kind of file with every damage; {@code -Ddamage.only} is a
 * regular expression that a round's name must contain. Each round leaves some megabytes of its broker in this JVM, so all rounds
 * need {@code -Dtests.heap=3g}.
 */
@Tag("slow")
class WorkDamageTest {
    private static final int SAMPLE = 9;

    /** A round mostly waits, for polls and rebalances. */
    private static final int AT_ONCE = 3;

    private record Round(String kind, Path file, WorkDamage damage, double where) {
        String name() {
            return damage + " " + kind;
        }
    }

    /** Files that differ only in a number, a random ID or their topic are of one kind. */
    private static String kind(Path file) {
        return file.toString()
                .replaceFirst("^(state-\\d+)/[\\w-]{22}/", "$1/ID/")
                .replaceFirst("^kafka/(?!__cluster_metadata)[^/]+/", "kafka/TOPIC/")
                .replaceFirst("/text/_[a-z0-9]+(_[^.]+)?", "/text/SEGMENT")
                .replaceFirst("segments_\\w+", "segments_N")
                .replaceAll("\\d+", "N");
    }

    private static List<Round> rounds(Path data, Random random) throws IOException {
        Map<String, List<Path>> kinds = new TreeMap<>();
        for (Path file : PreparedFolder.workFiles(data, "")) {
            kinds.computeIfAbsent(kind(data.resolve("work").relativize(file)), any -> new ArrayList<>())
                    .add(file);
        }
        List<Round> rounds = new ArrayList<>();
        kinds.forEach((kind, files) -> {
            List<Path> filled =
                    files.stream().filter(file -> file.toFile().length() > 0).toList();
            List<Path> candidates = filled.isEmpty() ? files : filled;
            for (WorkDamage damage : filled.isEmpty() ? List.of(WorkDamage.DELETE) : List.of(WorkDamage.values())) {
                rounds.add(new Round(
                        kind,
                        data.relativize(candidates.get(random.nextInt(candidates.size()))),
                        damage,
                        random.nextDouble()));
            }
        });
        System.out.printf("work/ has %d kinds of file, for %d rounds%n", kinds.size(), rounds.size());
        Collections.shuffle(rounds, random);
        return rounds;
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void everyAnswerIsRightOrAnErrorAndInTheEndRight(@TempDir Path copies) throws IOException {
        long seed = Long.getLong("damage.seed", 1);
        PreparedFolder prepared = PreparedFolder.shared();
        Pattern only = Pattern.compile(System.getProperty("damage.only", ""));
        List<Round> rounds = rounds(prepared.data(), new Random(seed)).stream()
                .filter(round -> only.matcher(round.name()).find())
                .limit(Boolean.getBoolean("damage.all") ? Long.MAX_VALUE : SAMPLE)
                .toList();
        assertThat(rounds).isNotEmpty();

        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try {
            List<Future<Optional<String>>> faults = rounds.stream()
                    .map(round -> threads.submit(() -> play(prepared, round, copies)))
                    .toList();
            assertThat(faults.stream().map(Futures::getUnchecked).flatMap(Optional::stream))
                    .as("faults with -Ddamage.seed=%d", seed)
                    .isEmpty();
        } finally {
            threads.shutdownNow();
        }
    }

    private static Optional<String> play(PreparedFolder prepared, Round round, Path copies) throws IOException {
        Path data = prepared.copyTo(Files.createTempDirectory(copies, "data"));
        round.damage.applyTo(data.resolve(round.file), round.where);
        try {
            int errors = round.kind.endsWith(".sst") ? checkApart(prepared, data) : checkHere(prepared, data);
            System.out.printf("%s: right, after %d errors%n", round.name(), errors);
            return Optional.empty();
        } catch (AssertionError | IOException | RuntimeException fault) {
            System.out.printf("%s: FAULT %s%n", round.name(), fault);
            return Optional.of(round + ": " + fault);
        } finally {
            MoreFiles.deleteRecursively(data, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    /** The cache of RocksDB in this process has the sound blocks, and would use them for a damaged copy of their file. */
    private static int checkApart(PreparedFolder prepared, Path data) throws IOException {
        try (Child serving = Server.serve(data)) {
            return check(prepared, Server.of(serving, data));
        }
    }

    private static int checkHere(PreparedFolder prepared, Path data) throws IOException {
        try (InProcess running = InProcess.serve(data)) {
            return check(prepared, running.server());
        }
    }

    /** Returns how many answers were errors. */
    private static int check(PreparedFolder prepared, Server server) throws IOException {
        int errors = prepared.awaitRightAnswers(server);
        prepared.assertDeduplicates(server);
        return errors;
    }
}
