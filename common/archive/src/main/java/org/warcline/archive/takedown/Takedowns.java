package org.warcline.archive.takedown;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.warcline.archive.annotation.About;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.receipt.Accepted;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.url.UrlKey;

/**
 * The takedowns in force in a collection.
 *
 * @param latest the number of the last entry that has one
 * @param erasing the erasures that are not finished, in their order. What they cover is hidden already
 * @param erasedContents the uncompressed SHA-256 of the submissions that have lost records
 */
public record Takedowns(
        long latest, List<Order> blocks, List<Order> erasing, Set<String> erasedContents, List<Scope> hidden) {
    public static final Takedowns NONE = of(List.of());

    public static Takedowns of(List<LogEntry> entries) {
        List<Order> blocks = new ArrayList<>();
        List<Order> erasing = new ArrayList<>();
        Set<String> contents = new HashSet<>();
        for (LogEntry entry : entries) {
            Takedown takedown = requireNonNull(entry.takedown());
            Order order = new Order(entry.number(), entry.at(), takedown);
            switch (takedown.action()) {
                case Takedown.BLOCK -> blocks.add(order);
                case Takedown.UNBLOCK ->
                    blocks.removeIf(block -> block.takedown().scope().equals(takedown.scope()));
                case Takedown.ERASE -> erasing.add(order);
                default -> {
                    erasing.removeIf(erasure -> Objects.equals(erasure.number(), takedown.finishes()));
                    contents.addAll(requireNonNullElse(takedown.contents(), List.of()));
                }
            }
        }
        List<Scope> hidden = Stream.concat(blocks.stream(), erasing.stream())
                .map(order -> order.takedown().scope())
                .toList();
        return new Takedowns(
                entries.isEmpty() ? 0 : entries.get(entries.size() - 1).number(), blocks, erasing, contents, hidden);
    }

    public boolean hide(String urlKey, String timestamp) {
        return !hidden.isEmpty() && hidden.stream().anyMatch(scope -> scope.covers(urlKey, timestamp));
    }

    public boolean hide(Facts record) {
        return hidden.stream().anyMatch(scope -> scope.covers(record));
    }

    public boolean hide(About about) {
        return about.url() != null && hide(UrlKey.of(about.url()), requireNonNull(about.timestamp()));
    }

    /** Whether a submission came after an erasure that is not finished, and must wait in incoming/. */
    public boolean holdBack(Accepted submission) {
        return !erasing.isEmpty() && erasing.get(0).number() <= submission.logFrom();
    }
}
