package org.warcline.platform.metrics;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Warcline's own counters and gauges, in Micrometer's registry. */
@Singleton
public final class Metrics {

    private record Series(GaugeName name, List<String> labels) {}

    private final MeterRegistry registry;
    private final Map<CounterName, Counter> counters;
    private final Map<Series, AtomicLong> gauges = new ConcurrentHashMap<>();

    /** @param registry null in the pipeline of a single command, which nobody scrapes */
    public Metrics(@Nullable MeterRegistry registry) {
        this.registry = requireNonNullElseGet(registry, CompositeMeterRegistry::new);
        this.counters = Maps.toMap(List.of(CounterName.values()), this::register);
    }

    public void add(CounterName name, long more) {
        requireNonNull(counters.get(name)).increment((double) more);
    }

    /** @param labels names and values in turn */
    public void set(GaugeName name, long value, String... labels) {
        gauges.computeIfAbsent(new Series(name, List.of(labels)), this::register)
                .set(value);
    }

    private Counter register(CounterName name) {
        return Counter.builder("warcline." + name.meter)
                .description(name.help)
                .tags(name.kind == null ? Tags.empty() : Tags.of("kind", name.kind))
                .register(registry);
    }

    private AtomicLong register(Series series) {
        AtomicLong value = new AtomicLong();
        Gauge.builder("warcline." + Ascii.toLowerCase(series.name.name()).replace('_', '.'), value, AtomicLong::get)
                .description(series.name.help)
                .tags(series.labels.toArray(String[]::new))
                .register(registry);
        return value;
    }
}
