package org.warcline.platform.metrics;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/** The numbers of this process. Micrometer is loaded at the first scrape, so a short command does not wait for it. */
@Singleton
public final class Metrics {
    private record Series(GaugeName level, List<String> labels) {}

    private final Map<CounterName, LongAdder> counts =
            Maps.toMap(List.of(CounterName.values()), count -> new LongAdder());
    private final Map<Series, AtomicLong> levels = new ConcurrentHashMap<>();
    private final Supplier<PrometheusMeterRegistry> registry = Suppliers.memoize(this::register);

    public void add(CounterName count, long more) {
        requireNonNull(counts.get(count)).add(more);
    }

    /** @param labels names and values in turn */
    public void set(GaugeName level, long value, String... labels) {
        levels.computeIfAbsent(new Series(level, List.of(labels)), any -> new AtomicLong())
                .set(value);
    }

    private PrometheusMeterRegistry register() {
        PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        new JvmMemoryMetrics().bindTo(meters);
        new ProcessorMetrics().bindTo(meters);
        counts.forEach((count, sum) -> FunctionCounter.builder("warcline." + count.meter, sum, LongAdder::sum)
                .description(count.help)
                .tags(count.kind == null ? Tags.empty() : Tags.of("kind", count.kind))
                .register(meters));
        return meters;
    }

    /** In Prometheus's text format. */
    synchronized String scrape() {
        PrometheusMeterRegistry meters = registry.get();
        levels.forEach((series, value) -> {
            String name = "warcline." + Ascii.toLowerCase(series.level.name()).replace('_', '.');
            String[] labels = series.labels.toArray(String[]::new);
            if (meters.find(name).tags(labels).gauge() == null) {
                Gauge.builder(name, value, AtomicLong::get)
                        .description(series.level.help)
                        .tags(labels)
                        .register(meters);
            }
        });
        return meters.scrape();
    }
}
