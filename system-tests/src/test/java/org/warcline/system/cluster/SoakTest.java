package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Closer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Totals;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.bytes.Scratch;

/**
 * Files arrive by every way, and captures are blocked and erased, while the processes of a cluster are killed, frozen
 * and cut off in turn. The property soak.minutes makes it long.
 */
@Tag("slow")
class SoakTest {
    private static final int FEWEST_FAULTS = 4;

    private final Closer parts = Closer.create();
    private final Release release = parts.register(new Release());
    private final ScheduledExecutorService crawling = Executors.newSingleThreadScheduledExecutor();
    private final ScheduledExecutorService curating = Executors.newScheduledThreadPool(4);
    private final List<Future<?>> loops = new ArrayList<>();

    @TempDir
    Path folder;

    private SoakCrawler crawler;
    private SoakCurator curator;

    @AfterEach
    void killAll() throws IOException {
        crawling.shutdownNow();
        curating.shutdownNow();
        parts.close();
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.DAYS)
    void nothingIsLostDoubledOrRevealed() throws Exception {
        release.install(Build.PRESENT, 3, "warcline", folder, """
                index: {replicas: 2}
                settings: {watch.folders.default: "%s", submissions.roots.default: "%s", watch.interval: 1 s, watch.settle-time: 1 s,
                  captures.batch-age: 5 s, convert.workers: 1}
                """.formatted(
                Files.createDirectory(folder.resolve("watched")), Files.createDirectory(folder.resolve("asked"))));
        crawler = parts.register(new SoakCrawler(release, folder));
        curator = new SoakCurator(release, crawler);
        loops.add(crawling.scheduleWithFixedDelay(crawler::sendNext, 0, 4, TimeUnit.SECONDS));
        loops.add(curating.scheduleWithFixedDelay(curator::block, 0, 3, TimeUnit.SECONDS));
        loops.add(curating.scheduleWithFixedDelay(curator::erase, 0, 30, TimeUnit.SECONDS));
        IntStream.of(0, 1)
                .forEach(replica -> loops.add(
                        curating.scheduleWithFixedDelay(() -> curator.probe(replica), 0, 250, TimeUnit.MILLISECONDS)));

        disturb();

        curating.shutdown();
        assertThat(curating.awaitTermination(10, TimeUnit.MINUTES)).isTrue();
        crawling.shutdown();
        assertThat(crawling.awaitTermination(10, TimeUnit.MINUTES)).isTrue();
        rethrowFailures();
        crawler.awaitDeliveries();
        curator.unblockAllBut(0);
        checkIndex();
        checkArchive();
        release.assertPassesDoctor();
    }

    private void disturb() throws Exception {
        List<Faults.Fault> faults = new Faults(release, crawler::awaitProgress).all();
        Instant end = Instant.now().plus(Duration.ofMinutes(Integer.getInteger("soak.minutes", 0)));
        crawler.awaitProgress();
        for (int turn = 0; turn < FEWEST_FAULTS || Instant.now().isBefore(end); turn++) {
            Faults.Fault fault = faults.get(turn % faults.size());
            System.out.println(Instant.now() + " fault: " + fault.name());
            fault.harm().cause(turn / faults.size());
            crawler.awaitProgress();
            rethrowFailures();
        }
    }

    private void rethrowFailures() throws Exception {
        for (Future<?> loop : loops) {
            if (loop.isDone() && !loop.isCancelled()) {
                loop.get();
            }
        }
    }

    private void checkIndex() throws IOException {
        Instant quiet = Instant.now();
        int records = crawler.sent.size() * SoakCrawler.RECORDS;
        Holdings holdings = new Archive(release.archive(folder), new Scratch(folder)).collection("default");
        Awaitility.await("all is done")
                .atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofSeconds(3))
                .ignoreExceptions()
                .untilAsserted(() -> {
                    assertThat(release.run("cdx").ok().out().lines().count()).isGreaterThanOrEqualTo(records);
                    assertThat(Totals.of(holdings.receipts().all()).inProgress())
                            .isZero();
                    assertThat(release.run("status", "--failed", "--json").ok().json())
                            .isEmpty();
                });
        Totals totals = Totals.of(holdings.receipts().all());
        System.out.printf(
                "%s files sent, %s blocks, %s erasures, refusals %s, %s; done %s s after the last%n",
                crawler.sent.size(),
                curator.blocks,
                curator.erasures,
                curator.refusals,
                totals,
                Duration.between(quiet, Instant.now()).toSeconds());

        release.pods.forEach(pod -> pod.await("livenessProbe"));
        assertThat(Line.parseAll(release.run("cdx").ok().out()))
                .extracting(Line::url)
                .hasSize(records)
                .doesNotHaveDuplicates()
                .noneMatch(url -> url.contains("/secret/"));
        assertThat(totals.metadata()).isEqualTo(totals.captures() - totals.duplicates());
        assertThat(curator.erasures).hasPositiveValue();
        assertThat(curator.refusals)
                .containsKeys("blocked at 0: 404", "blocked at 1: 404", "erased at 0: 404", "erased at 1: 404");
    }

    private void checkArchive() throws IOException {
        Shelf copy = release.download(folder.resolve("copy"));
        assertThat(copy.filesWith(SoakCrawler.body(0, 0))).isNotEmpty();
        assertThat(copy.filesWith(SoakCurator.SECRET)).isEmpty();
        Path restored = folder.resolve("restored");
        release.run("verify").ok();
        release.run(Stream.concat(
                                Stream.of("restore", "--to", restored),
                                crawler.wholeFiles().stream().map(Path::getFileName))
                        .toArray())
                .ok();
        for (Path file : crawler.wholeFiles()) {
            assertThat(restored.resolve(file.getFileName())).hasSameBinaryContentAs(file);
        }
        copy.assertPassesChecker(crawler.sent);
    }
}
