package org.warcline.index.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.FolderStore;
import org.warcline.platform.metrics.Metrics;
import org.warcline.warc.bytes.Scratch;

class ConcernMonitorTest {
    private final MeterRegistry registry = new SimpleMeterRegistry();
    private final Metrics metrics = new Metrics(registry);

    private Map<String, Long> counts() {
        return registry.find("warcline.concerns").gauges().stream()
                .collect(Collectors.toMap(gauge -> gauge.getId().getTag("collection"), gauge -> (long) gauge.value()));
    }

    @Test
    void eachRoundCountsEveryCollectionThatCanBeRead(@TempDir Path root) throws IOException {
        Path unreadable = root.resolve("a").resolve(ArchiveLayout.CONCERNS);
        Files.createDirectories(unreadable.getParent());
        Files.createSymbolicLink(unreadable, unreadable);
        Archive archive = new Archive(new FolderStore(root), new Scratch(root), name -> 0L);
        Concerns concerns = new Concerns(archive.collection("b"));
        concerns.raise(Concern.REFUSED, "a.txt", "It is no archive.");
        ConcernMonitor monitor = new ConcernMonitor(archive, metrics);

        monitor.countTheConcerns();
        assertThat(counts()).isEqualTo(Map.of("b", 1L));

        Files.delete(unreadable);
        concerns.dismiss();
        monitor.countTheConcerns();
        assertThat(counts()).isEqualTo(Map.of("a", 0L, "b", 0L));
    }
}
