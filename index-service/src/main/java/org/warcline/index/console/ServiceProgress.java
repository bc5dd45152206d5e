package org.warcline.index.console;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.receipt.Receipt;

/** How far one service has come with the submissions, and what it has yet to read. */
public record ServiceProgress(String service, String work, long done, long total, String lag) {
    static List<ServiceProgress> of(List<Receipt> receipts, Map<String, Long> lag, long indexed) {
        long all = receipts.size();
        List<Receipt> toDerive =
                receipts.stream().filter(receipt -> receipt.roundsAsked() > 0).toList();
        return List.of(
                new ServiceProgress(
                        "Ingest",
                        "accepted",
                        all,
                        all,
                        HumanFormat.count(
                                        receipts.stream()
                                                .filter(Receipt::inCustody)
                                                .count(),
                                        "file") + " in custody"),
                new ServiceProgress(
                        "Dedupe",
                        "archived",
                        receipts.stream()
                                .filter(receipt -> !receipt.inCustody())
                                .count(),
                        all,
                        events(lag.getOrDefault("election", 0L) + lag.getOrDefault("writer", 0L))),
                new ServiceProgress(
                        "Convert",
                        "derived",
                        toDerive.stream()
                                .filter(receipt -> !receipt.awaitsDerivation())
                                .count(),
                        toDerive.size(),
                        events(lag.getOrDefault("convert", 0L))),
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
