package org.warcline.index.console.operator;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.api.text.HumanFormat;
import org.warcline.index.catalog.store.CollectionSummary;

/** How far one service has come with the submissions, and what it has yet to read. */
public record ServiceProgress(String service, String work, long done, long total, String lag) {
    static List<ServiceProgress> of(List<CollectionSummary> collections, Map<String, Long> lag, long indexed) {
        long all = collections.stream()
                .mapToLong(one -> one.totals().submissions())
                .sum();
        long inCustody =
                collections.stream().mapToLong(CollectionSummary::inCustody).sum();
        long toDerive =
                collections.stream().mapToLong(CollectionSummary::toDerive).sum();
        long awaiting = collections.stream()
                .mapToLong(CollectionSummary::awaitingDerivation)
                .sum();
        return List.of(
                new ServiceProgress(
                        "Ingest",
                        "accepted",
                        all,
                        all,
                        inCustody == 0
                                ? "nothing waiting"
                                : HumanFormat.count(inCustody, "file") + " waiting to be archived"),
                new ServiceProgress(
                        "Dedupe",
                        "archived",
                        all - inCustody,
                        all,
                        events(lag.getOrDefault("election", 0L) + lag.getOrDefault("writer", 0L))),
                new ServiceProgress(
                        "Convert", "derived", toDerive - awaiting, toDerive, events(lag.getOrDefault("convert", 0L))),
                new ServiceProgress(
                        "Index",
                        "indexed",
                        indexed,
                        all,
                        events(lag.getOrDefault("index", 0L))
                                + Stream.of("search", "feed")
                                        .filter(name -> lag.getOrDefault(name, 0L) > 0)
                                        .map(name -> "; " + name + " " + HumanFormat.number(lag.getOrDefault(name, 0L))
                                                + " behind")
                                        .collect(Collectors.joining())));
    }

    private static String events(long count) {
        return count == 0 ? "no lag" : HumanFormat.count(count, "event") + " behind";
    }
}
