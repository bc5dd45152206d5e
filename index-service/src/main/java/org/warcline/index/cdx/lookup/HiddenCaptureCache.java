package org.warcline.index.cdx.lookup;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.Rules;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.index.cdx.shard.ShardProvider;

/**
 * Finding a collection's hidden captures costs a scan of all that its takedowns cover. So the result is kept for a few
 * seconds, and never past a new log entry.
 */
@Singleton
public final class HiddenCaptureCache {
    private record Stamped(
            HiddenCaptures captures, @Nullable String stamp) {}

    /**
     * The stored rules are the same object for as long as the log does not grow, and weak keys go by identity. Under them are
     * the numbers of the blocks that hold for a viewer.
     */
    private final Cache<Rules, Map<List<Long>, Stamped>> recent = CacheBuilder.newBuilder()
            .weakKeys()
            .maximumSize(100)
            .expireAfterWrite(Duration.ofSeconds(5))
            .build();

    /** Likewise, the takedowns are the same object until there is another. */
    private final Cache<Takedowns, TakedownEffects> effects =
            CacheBuilder.newBuilder().weakKeys().maximumSize(1000).build();

    private final ShardProvider shards;

    HiddenCaptureCache(ShardProvider shards) {
        this.shards = shards;
    }

    /** Without those that only an {@linkplain Takedowns#embargoedFrom embargo on the whole collection} hides. */
    public HiddenCaptures of(Holdings holdings) throws IOException {
        return of(holdings, null);
    }

    /** @param stamp if it is given, a result that was found under another is too old */
    public HiddenCaptures of(Holdings holdings, @Nullable String stamp) throws IOException {
        if (holdings.rules().takedowns().hideNothing()) {
            return HiddenCaptures.NONE;
        }
        Map<List<Long>, Stamped> views =
                recent.asMap().computeIfAbsent(holdings.asStored().currentRules(), any -> new ConcurrentHashMap<>());
        List<Long> blocks = holdings.rules().takedowns().blocks().stream()
                .map(Order::number)
                .toList();
        Stamped known = views.get(blocks);
        if (known == null || (stamp != null && !stamp.equals(known.stamp))) {
            known = new Stamped(HiddenCaptures.find(new CdxIndex(holdings, shards)), stamp);
            views.put(blocks, known);
        }
        return known.captures;
    }

    /** The entries whose files have annotations of hidden captures, each with the places of those in the file. */
    public Map<LogEntry, List<Integer>> annotations(Holdings holdings, Takedowns takedowns) throws IOException {
        return takedowns.hideNothing() ? Map.of() : effectsOf(holdings).hiddenAnnotations(takedowns);
    }

    /** The starts of the IDs of the submissions that may have lost records to an erasure. */
    public Set<String> redacted(Holdings holdings, Takedowns takedowns) throws IOException {
        return takedowns.past().isEmpty() ? Set.of() : effectsOf(holdings).redacted(takedowns);
    }

    private TakedownEffects effectsOf(Holdings holdings) throws IOException {
        Holdings stored = holdings.asStored();
        // The value gets a copy, since it would otherwise keep its own weak key alive.
        return effects.asMap()
                .computeIfAbsent(
                        stored.rules().takedowns(),
                        takedowns -> new TakedownEffects(stored, takedowns.withBlocks(all -> true)));
    }
}
