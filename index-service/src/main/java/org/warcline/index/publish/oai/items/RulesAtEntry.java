package org.warcline.index.publish.oai.items;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.takedown.BlockTerms;
import org.warcline.archive.takedown.Embargo;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.archive.takedown.Viewer;
import org.warcline.warc.record.WarcDate;

/** The rules of a collection as they were at the log entry that is being taken in. They are worked out only when they are needed. */
final class RulesAtEntry {
    private final List<LogEntry> unapplied = new ArrayList<>();
    private Takedowns takedowns = Takedowns.NONE;
    private CollectionSettings settings = CollectionSettings.DEFAULT;

    void add(LogEntry entry) {
        if (entry.takedown() != null) {
            unapplied.add(entry);
        }
        if (entry.settings() != null) {
            settings = entry.settings();
        }
    }

    Takedowns takedowns() {
        if (!unapplied.isEmpty()) {
            takedowns = takedowns.followedBy(unapplied);
            unapplied.clear();
        }
        return takedowns;
    }

    /** The audiences for which a condition holds at a time, given the takedowns as each sees them. */
    Set<String> audiences(Instant time, Predicate<Takedowns> sees) {
        Set<String> points = new HashSet<>(Set.of(AudienceNames.ANYWHERE));
        terms().forEach(block ->
                points.addAll(requireNonNullElse(requireNonNull(block.terms()).except(), List.of())));
        return points.stream()
                .filter(point -> sees.test(
                        takedowns().dependOnViewer()
                                ? takedowns().seenBy(new Viewer(time, Set.of(point), false))
                                : takedowns()))
                .flatMap(point -> AudienceNames.at(point, settings.open()).stream())
                .collect(Collectors.toSet());
    }

    private Stream<Takedown> terms() {
        return takedowns().blocks().stream().map(Order::takedown).filter(block -> block.terms() != null);
    }

    /**
     * The first moment after a time at which a block uncovers some capture of an item.
     *
     * @param capturesFrom gives the item's captures from a timestamp on, by time
     */
    @Nullable
    Instant nextLapse(Instant time, Function<String, Stream<UrlAndTime>> capturesFrom, Predicate<Scope> mayCover) {
        List<Instant> lapses = new ArrayList<>();
        for (Takedown block : terms().filter(one -> mayCover.test(one.scope())).toList()) {
            BlockTerms terms = requireNonNull(block.terms());
            Optional<UrlAndTime> oldestHidden = block.hiddenFrom(Viewer.anybodyAt(time))
                    .flatMap(hidden -> capturesFrom
                            .apply(hidden.from())
                            .filter(hidden::mayInclude)
                            .findFirst());
            if (oldestHidden.isPresent()) {
                Optional.ofNullable(terms.expires()).map(Instant::parse).ifPresent(lapses::add);
                Optional.ofNullable(terms.embargo())
                        .flatMap(Embargo::parse)
                        .ifPresent(embargo ->
                                lapses.add(lapseOf(embargo, oldestHidden.get().timestamp(), time)));
            }
        }
        return lapses.stream().min(Comparator.naturalOrder()).orElse(null);
    }

    static Instant lapseOf(Embargo embargo, String timestamp, Instant now) {
        Instant lapse = WarcDate.instant(timestamp)
                .orElse(Instant.EPOCH)
                .atOffset(ZoneOffset.UTC)
                .plus(embargo.amount(), embargo.unit())
                .toInstant();
        // A month after 31 January is no day, and the embargo then lasts until the next month begins.
        return lapse.isAfter(now) ? lapse : now.truncatedTo(ChronoUnit.DAYS).plus(1, ChronoUnit.DAYS);
    }
}
