package org.warcline.index.catalog;

import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.status.DiskUsage;
import org.warcline.events.run.Component;
import org.warcline.events.run.Workers;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.platform.metrics.GaugeName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.state.StateChanges;

/**
 * Tells how much room a collection takes, without listing it. The catalogue has the size of every file in the log. Only
 * incoming/ and local/ are listed, and a large local/ only now and then.
 */
@Singleton
public final class DiskUsageEstimator implements Component {
    private static final Logger LOG = LoggerFactory.getLogger(DiskUsageEstimator.class);
    /** One page of an S3 listing. */
    private static final int FILES_A_REQUEST = 1000;

    private static final Duration MEASURED_EVERY = Duration.ofDays(1);
    private static final Duration SHORTEST_PAUSE = Duration.ofMinutes(10);
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** What local/ took when the log had so many entries. It grows in step with the log. */
    record Measurement(long bytes, long entries, long epochSecond) {
        /** Each measurement costs as much as the collection is large, so they come ever more seldom. */
        boolean isDue(long entriesNow, Instant now) {
            Duration age = Duration.between(Instant.ofEpochSecond(epochSecond), now);
            return age.compareTo(entriesNow > entries + entries / 20 ? SHORTEST_PAUSE : MEASURED_EVERY) > 0
                    || entriesNow > 4 * entries;
        }

        long bytesAt(long entriesNow) {
            return entries == 0 ? bytes : Math.round((double) bytes * entriesNow / entries);
        }
    }

    private final Metrics metrics;
    private final Clock clock;
    private final Workers background = new Workers("measure", 1);
    private final Map<String, CountDownLatch> measuring = new ConcurrentHashMap<>();

    DiskUsageEstimator(Metrics metrics, Clock clock) {
        this.metrics = metrics;
        this.clock = clock;
    }

    public DiskUsage of(Holdings holdings, CollectionCatalog catalog) throws IOException {
        Optional<DiskUsage> local = DiskUsage.measure(holdings.store(), ArchiveLayout.LOCAL, FILES_A_REQUEST);
        return withoutLocal(holdings, catalog).plus(local.isPresent() ? local.get() : estimateLocal(holdings, catalog));
    }

    /** Sets the gauges. */
    void report(Holdings holdings, CollectionCatalog catalog) throws IOException {
        withoutLocal(holdings, catalog)
                .plus(estimateLocal(holdings, catalog))
                .parts()
                .forEach((part, bytes) ->
                        metrics.set(GaugeName.DISK_BYTES, bytes, "collection", holdings.name(), "part", part));
    }

    private static DiskUsage withoutLocal(Holdings holdings, CollectionCatalog catalog) throws IOException {
        DiskUsage logged =
                catalog.database().get(catalog.keys().logged(), DiskUsage.class).orElse(DiskUsage.NONE);
        return catalog.summary().inCustody() == 0
                ? logged
                : logged.plus(DiskUsage.measure(holdings.store(), ArchiveLayout.INCOMING));
    }

    private DiskUsage estimateLocal(Holdings holdings, CollectionCatalog catalog) {
        long entries = catalog.progress().entry();
        boolean isDue = measurement(catalog)
                .map(last -> last.isDue(entries, clock.instant()))
                .orElse(true);
        if (isDue && !Uninterruptibles.awaitUninterruptibly(measure(holdings, catalog, entries), PATIENCE)) {
            LOG.debug("local/ of {} is still being measured, so its last measurement is used", holdings.name());
        }
        return new DiskUsage(
                0, 0, 0, measurement(catalog).map(last -> last.bytesAt(entries)).orElse(0L));
    }

    private static Optional<Measurement> measurement(CollectionCatalog catalog) {
        return catalog.database().get(catalog.keys().local(), Measurement.class);
    }

    private CountDownLatch measure(Holdings holdings, CollectionCatalog catalog, long entries) {
        CountDownLatch done = new CountDownLatch(1);
        CountDownLatch running = measuring.putIfAbsent(holdings.name(), done);
        if (running != null) {
            return running;
        }
        Runnable end = () -> {
            measuring.remove(holdings.name());
            done.countDown();
        };
        background.attempt(
                "measure local/ of " + holdings.name(),
                0,
                () -> {
                    long bytes = DiskUsage.measure(holdings.store(), ArchiveLayout.LOCAL)
                            .total();
                    StateChanges changes = new StateChanges(catalog.database());
                    changes.put(
                            catalog.keys().local(),
                            new Measurement(bytes, entries, clock.instant().getEpochSecond()));
                    changes.store();
                    end.run();
                },
                end);
        return done;
    }

    @Override
    public void close() {
        background.close();
    }
}
