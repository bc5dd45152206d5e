package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Totals;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.OtherReplica;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** SIGKILL at random moments. The properties kill.rounds and kill.seed make it a soak. */
@Tag("slow")
class KillTest {
    private static final int PAYLOADS = 100;
    private static final int ROUNDS_PER_FOLDER = 5;

    private final long seed = Long.getLong("kill.seed", 1);
    private final Random random = new Random(seed);
    private final Map<String, Integer> tally = new TreeMap<>();
    private final List<Long> recoveries = new ArrayList<>();
    private Child serving;
    private Server server;

    @AfterEach
    void kill() throws IOException {
        if (serving != null) {
            serving.close();
        }
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.DAYS)
    void nothingIsLostOrDoubled(@TempDir Path folders) throws IOException {
        int rounds = Integer.getInteger("kill.rounds", 3);
        for (int round = 0; round < rounds; round++) {
            if (round % ROUNDS_PER_FOLDER == 0) {
                kill();
                start(folders.resolve("data" + round));
            }
            round(round);
            System.out.println("Round " + (round + 1) + " is sound");
        }
        Collections.sort(recoveries);
        System.out.printf(
                "%d rounds with seed %d: %s%nFrom the start after a kill until a new file is indexed, in ms: median %d, longest %d%n",
                rounds, seed, tally, recoveries.get(recoveries.size() / 2), recoveries.get(recoveries.size() - 1));
    }

    private void start(Path data) throws IOException {
        serving = Server.serve(data);
        server = Server.of(serving, data);
    }

    private void round(int round) throws IOException {
        Shelf doomed = server.collection("round" + round);
        List<Path> entangled = OtherReplica.entangled(doomed, PAYLOADS, 1);
        List<Path> uploaded = new ArrayList<>(OtherReplica.entangled(doomed, PAYLOADS, 2));
        uploaded.add(OtherReplica.entangled(doomed, PAYLOADS / 2, 3).get(0));

        OtherReplica.interleave(doomed, entangled);
        Set<Path> acknowledged = ConcurrentHashMap.newKeySet();
        CompletableFuture<Void> uploads = CompletableFuture.runAsync(() -> upload(doomed, uploaded, acknowledged));
        killMidway(doomed, random.nextInt(20));
        uploads.join();
        disturb(round % 3, doomed);

        Shelf shelf = server.collection(doomed.name());
        upload(
                shelf,
                uploaded.stream().filter(file -> !acknowledged.contains(file)).toList(),
                acknowledged);
        assertThat(acknowledged).hasSameSizeAs(uploaded);
        Wait.until("all is done, without a second submission", () -> {
            JsonNode index = Http.get(server.url() + "/api/collections/" + shelf.name() + "/index")
                    .json();
            return index.get("ready").asBoolean()
                    && index.get("inCustody").asInt() + index.get("lag").asInt() == 0
                    && Totals.of(shelf.holdings().receipts().all()).inProgress() == 0;
        });
        check(shelf, Stream.concat(entangled.stream(), uploaded.stream()).toList());
    }

    private static void upload(Shelf shelf, List<Path> files, Set<Path> acknowledged) {
        try {
            for (Path file : files) {
                if (Http.send(
                                                "POST",
                                                shelf.server().url() + "/api/collections/" + shelf.name()
                                                        + "/submissions?name=" + file.getFileName(),
                                                Octs.read(file))
                                        .status()
                                / 100
                        == 2) {
                    acknowledged.add(file);
                }
            }
        } catch (IOException killed) {
            // What was not acknowledged is the client's to send again.
        }
    }

    /**
     * The five files make 20 log entries. Going by those spreads the kills over all steps, however quick the machine.
     */
    private void killMidway(Shelf shelf, int entries) throws IOException {
        Wait.until(
                "the log has " + entries + " entries",
                () -> shelf.holdings().log().last() >= entries);
        serving.close();
        Totals totals = Totals.of(shelf.holdings().receipts().all());
        tally.merge("kills", 1, Integer::sum);
        tally.merge("kills with work unfinished", totals.inProgress() > 0 ? 1 : 0, Integer::sum);
    }

    private void disturb(int kind, Shelf shelf) throws IOException {
        Path data = server.data();
        tally.merge(
                List.of("restarted", "work/ deleted", "work/ deleted and rebuilt")
                        .get(kind),
                1,
                Integer::sum);
        if (kind > 0) {
            MoreFiles.deleteRecursively(data.resolve("work"), RecursiveDeleteOption.ALLOW_INSECURE);
        }
        long begun = System.nanoTime();
        start(data);
        if (kind == 2) {
            server.collection(shelf.name()).run("rebuild").ok();
        } else if (kind == 0) {
            server.newCollection()
                    .ingest(Octs.gzip(Rec.response("http://example.org/", "probe")))
                    .ok();
            recoveries.add(Duration.ofNanos(System.nanoTime() - begun).toMillis());
        }
    }

    private void check(Shelf shelf, List<Path> files) throws IOException {
        List<Line> lines = shelf.cdx();
        assertThat(lines)
                .extracting(line -> line.url() + line.timestamp())
                .hasSize(4 * PAYLOADS + PAYLOADS / 2)
                .doesNotHaveDuplicates();
        assertThat(lines).filteredOn(Line::isRevisit).hasSize(2 * PAYLOADS);
        assertThat(lines.stream()
                        .map(line -> shelf.folder().resolve("warcs").resolve(line.file()))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(shelf.files("warcs"));
        assertThat(Totals.of(shelf.holdings().receipts().all()).metadata()).isEqualTo(2 * PAYLOADS + PAYLOADS / 2);
        shelf.assertWhole(files);
        shelf.assertCatalogAgrees();
        long holdingAndHeld = shelf.holdings().receipts().all().stream()
                .map(Receipt::archived)
                .filter(copy -> copy.duplicates() > 0 && copy.duplicates() < copy.records())
                .count();
        tally.merge("rounds with files that hold each other's originals", holdingAndHeld >= 2 ? 1 : 0, Integer::sum);
    }
}
