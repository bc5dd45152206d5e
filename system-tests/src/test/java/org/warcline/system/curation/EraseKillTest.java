package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.status.Totals;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** SIGKILL in the middle of erasures. The property kill.rounds makes it a soak. */
@Tag("slow")
class EraseKillTest {
    @Test
    @Timeout(value = 1, unit = TimeUnit.DAYS)
    void theNextPipelineFinishesIt(@TempDir Path data) throws IOException {
        Random random = new Random(Long.getLong("kill.seed", 1));
        Model model = new Model(random);
        Child serving = Server.serve(data);
        try {
            for (int round = 0; round < Integer.getInteger("kill.rounds", 3); round++) {
                Shelf doomed = Server.of(serving, data).collection("default");
                for (int i = 0; i < (round == 0 ? 8 : 4); i++) {
                    doomed.run("ingest", doomed.save(model.crawl(-1)).get(0)).ok();
                }
                String pattern = model.forget(round % Model.FOLDERS);
                long killAt = doomed.holdings().log().last() + 2 + random.nextInt(4);
                CompletableFuture<Run> erasing = CompletableFuture.supplyAsync(() -> doomed.erase(pattern));
                Wait.until("it is under way", () -> doomed.holdings().log().last() >= killAt || erasing.isDone());
                serving.close();
                assertThat(doomed.holdings().currentRules().takedowns().erasing())
                        .as("unfinished erasures")
                        .hasSize(1);
                if (round % 2 == 1) {
                    MoreFiles.deleteRecursively(data.resolve("work"), RecursiveDeleteOption.ALLOW_INSECURE);
                }

                serving = Server.serve(data);
                Shelf shelf = Server.of(serving, data).collection("default");
                shelf.run(
                                "ingest",
                                shelf.save(model.crawl(round % Model.FOLDERS)).get(0))
                        .ok();

                Wait.until(
                        "it has ended",
                        () -> shelf.holdings()
                                        .currentRules()
                                        .takedowns()
                                        .erasing()
                                        .isEmpty()
                                && Totals.of(shelf.holdings().receipts().all()).inProgress() == 0);
                model.assertHeldBy(shelf);
            }
        } finally {
            serving.close();
        }
    }

    @Test
    void aWithdrawalIsFinishedTooEvenWithoutAnyState(@TempDir Path data) throws IOException {
        String body = Octs.payload(1, 3000);
        String mistake = Octs.gzip(Rec.response("http://example.org/mistake", body));
        String[] later = IntStream.range(0, 12)
                .mapToObj(i -> Octs.gzip(Rec.response("http://example.org/" + i, body)))
                .toArray(String[]::new);
        try (Child serving = Server.serve(data)) {
            Shelf shelf = Server.of(serving, data).collection("default");
            shelf.ingest(mistake).ok();
            shelf.ingest(later).ok();
            long killAt = shelf.holdings().log().last() + 5;
            CompletableFuture<Run> withdrawing = CompletableFuture.supplyAsync(
                    () -> shelf.run("withdraw", Octs.hex("SHA-256", mistake), "--reason", "A mistake", "--yes"));
            Wait.until("it is under way", () -> shelf.holdings().log().last() >= killAt || withdrawing.isDone());
        }
        MoreFiles.deleteRecursively(data.resolve("work"), RecursiveDeleteOption.ALLOW_INSECURE);

        try (Child serving = Server.serve(data)) {
            Shelf shelf = Server.of(serving, data).collection("default");
            Wait.until(
                    "it has ended",
                    () -> shelf.holdings().currentRules().takedowns().erasing().isEmpty());
            Wait.until(
                    "the index has the rest",
                    () -> shelf.run("cdx").out().lines().count() == later.length);
            assertThat(shelf.get("http://example.org/11")).isEqualTo(body);
            assertThat(shelf.filesWith("example.org/mistake")).isEmpty();
            shelf.assertGivesBack(later);
        }
    }
}
