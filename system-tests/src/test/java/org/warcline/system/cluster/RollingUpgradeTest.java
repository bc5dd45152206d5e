package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.warcline.system.compatibility.release.Arrivals;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.system.compatibility.release.ReleasedBuild;
import org.warcline.system.fixture.Line;

/** The released chart and services on three brokers, whose pods are replaced one at a time while files arrive. */
@Tag("slow")
@Tag("long")
class RollingUpgradeTest {
    @ParameterizedTest
    @MethodSource(Pin.ALL)
    @Timeout(value = 30, unit = TimeUnit.MINUTES)
    void nothingIsLostDoubledOrRevealed(Pin pin, @TempDir Path folder) throws Exception {
        try (Release release = new Release()) {
            // This is Kafka's default, and the release left it so on its topics.
            release.brokerSettings.put("min.insync.replicas", "1");
            release.install(
                    ReleasedBuild.of(pin),
                    3,
                    "warcline",
                    folder,
                    "{index: {replicas: 2}, settings: {convert.workers: 1}}");
            List<String> files;
            try (Arrivals arrivals = new Arrivals(release.url(), "Authorization", "Bearer " + Release.WRITE_TOKEN)) {
                arrivals.awaitNextIsFinished();
                assertThat(release.replays(Arrivals.BLOCKED + 0)).isTrue();
                release.run("block", "--url", Arrivals.BLOCKED + "*", "--reason", "A complaint")
                        .ok();
                // Kubernetes rolls the four workloads at the same time, so every service runs in both versions at once.
                for (int replica = 1; replica >= 0; replica--) {
                    for (String service : List.of("dedupe", "index", "ingest", "convert")) {
                        release.upgrade(release.pods(service).get(replica));
                        arrivals.awaitNextIsFinished();
                        for (Pod index : release.pods("index")) {
                            Retries.until("the replica says that there is no such capture", () -> {
                                int status = Release.replay(index.url(), Arrivals.BLOCKED + 0)
                                        .status();
                                assertThat(status).isIn(404, 503);
                                return status == 404;
                            });
                        }
                    }
                }
                files = arrivals.finish();
            }

            List<Line> lines = Line.parseAll(release.run("cdx").ok().out());
            assertThat(lines)
                    .extracting(Line::url)
                    .containsExactlyInAnyOrderElementsOf(Arrivals.shownUrls(files.size()));
            assertThat(lines).filteredOn(Line::isRevisit).hasSize(files.size() - 1);
            assertThat(release.run("status", "--failed", "--json").ok().json()).isEmpty();

            // This is refused for as long as a released process is known.
            Retries.until(
                    "the new features have started",
                    () -> release.run("collections", "--no-exact", "--collection", "other")
                                    .exit()
                            == 0);
            release.run("unblock", "--url", Arrivals.BLOCKED + "*", "--reason", "Withdrawn")
                    .ok();
            release.run("verify").ok();
            Path restored = folder.resolve("restored");
            release.run("restore", "--to", restored).ok();
            Arrivals.assertRestored(files, restored);
            release.assertPassesDoctor();
        }
    }
}
