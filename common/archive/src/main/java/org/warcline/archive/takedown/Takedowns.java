package org.warcline.archive.takedown;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.annotation.About;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.url.UrlKey;

/**
 * The takedowns in force in a collection. Until they are {@linkplain #seenBy seen by} somebody, every block counts in full,
 * whatever its terms, so code that forgets to ask hides too much and never too little.
 *
 * @param latest the number of the last entry that has one
 * @param erasing the erasures and withdrawals that are not finished, in their order. What they cover is hidden already
 * @param erasedContents the uncompressed SHA-256 of the submissions that have lost records
 * @param hidden what each of the blocks covers, in their order, and then the unfinished erasures. {@link HiddenRecords} adds what past ones missed
 */
public record Takedowns(
        long latest,
        List<Order> blocks,
        List<Order> erasing,
        Set<String> erasedContents,
        List<Scope> hidden,
        List<PastErasure> past,
        SubmissionOrders submissions) {
    public static final Takedowns NONE = new Takedowns(0, List.of(), List.of(), Set.of(), List.of());

    public Takedowns {
        hidden = IndexedScopes.of(hidden);
    }

    public Takedowns(
            long latest, List<Order> blocks, List<Order> erasing, Set<String> erasedContents, List<Scope> hidden) {
        this(latest, blocks, erasing, erasedContents, hidden, List.of(), SubmissionOrders.NONE);
    }

    public static Takedowns of(List<LogEntry> entries) {
        return NONE.followedBy(entries);
    }

    /** What is in force once some later entries have been added. */
    public Takedowns followedBy(List<LogEntry> entries) {
        List<Order> blocks = new ArrayList<>(this.blocks);
        List<Order> erasing = new ArrayList<>(this.erasing);
        Set<String> contents = new HashSet<>(erasedContents);
        List<PastErasure> past = new ArrayList<>(this.past);
        List<Order> ofSubmissions = new ArrayList<>();
        for (LogEntry entry : entries) {
            Takedown takedown = requireNonNull(entry.takedown());
            Order order = new Order(entry.number(), entry.at(), takedown);
            if (!takedown.hasScope()) {
                ofSubmissions.add(order);
            }
            switch (takedown.action()) {
                case Takedown.BLOCK -> blocks.add(order);
                case Takedown.UNBLOCK ->
                    blocks.removeIf(block -> !block.takedown().isOfAttachments() && takedown.lifts(block));
                case Takedown.ERASE, Takedown.WITHDRAW -> erasing.add(order);

                case Takedown.ERASED -> {
                    erasing.stream()
                            .filter(erasure -> Objects.equals(erasure.number(), takedown.finishes()))
                            .forEach(erasure -> finish(past, erasure, takedown.companions()));
                    erasing.removeIf(erasure -> Objects.equals(erasure.number(), takedown.finishes()));
                    contents.addAll(requireNonNullElse(takedown.contents(), List.of()));
                }
                default -> {
                    // The orders about submissions are taken together below.
                }
            }
        }
        SubmissionOrders orders = submissions.followedBy(ofSubmissions);
        erasing.removeIf(order -> !order.takedown().hasScope() && !orders.isUnfinished(order));
        List<Scope> hidden = Stream.concat(blocks.stream(), erasing.stream())
                .map(Order::takedown)
                .filter(Takedown::hasScope)
                .map(Takedown::scope)
                .toList();
        return new Takedowns(
                entries.isEmpty() ? latest : entries.get(entries.size() - 1).number(),
                blocks,
                erasing,
                contents,
                hidden,
                past,
                orders);
    }

    /** Whether two viewers can be shown different captures. */
    public boolean dependOnViewer() {
        return blocks.stream().anyMatch(block -> block.takedown().terms() != null);
    }

    /** With only the blocks that hold for a viewer, and only as far as they do. */
    public Takedowns seenBy(Viewer viewer) {
        List<Order> holding = new ArrayList<>();
        List<Scope> scopes = new ArrayList<>();
        for (Order block : blocks) {
            block.takedown().hiddenFrom(viewer).ifPresent(scope -> {
                holding.add(block);
                scopes.add(scope);
            });
        }
        scopes.addAll(hidden.subList(blocks.size(), hidden.size()));
        return new Takedowns(latest, holding, erasing, erasedContents, scopes, past, submissions);
    }

    /** With only some of the blocks. */
    public Takedowns withBlocks(Predicate<Takedown> kept) {
        List<Integer> places = IntStream.range(0, hidden.size())
                .filter(place ->
                        place >= blocks.size() || kept.test(blocks.get(place).takedown()))
                .boxed()
                .toList();
        return new Takedowns(
                latest,
                blocks.stream().filter(block -> kept.test(block.takedown())).toList(),
                erasing,
                erasedContents,
                places.stream().map(hidden::get).toList(),
                past,
                submissions);
    }

    /** The blocks that curators have ordered and that have not expired, for whomever they hold. */
    public List<Order> blocksAt(Instant now) {
        return blocks.stream()
                .filter(block -> !block.takedown().isOfAttachments())
                .filter(block -> block.takedown().terms() == null
                        || !block.takedown().terms().hasExpired(now))
                .toList();
    }

    /** Those that hide a record. */
    public List<Order> blocksOf(UrlAndTime record) {
        return IntStream.range(0, blocks.size())
                .filter(place -> hidden.get(place).mayInclude(record))
                .mapToObj(blocks::get)
                .toList();
    }

    /**
     * The first timestamp that an embargo on the whole collection hides, or null if there is none. Such an embargo covers too many
     * captures to list them.
     */
    public @Nullable String embargoedFrom() {
        return IntStream.range(0, blocks.size())
                .filter(this::isEmbargoOnAll)
                .mapToObj(place -> hidden.get(place).from())
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    private boolean isEmbargoOnAll(int place) {
        BlockTerms terms = place < blocks.size() ? blocks.get(place).takedown().terms() : null;
        return terms != null
                && terms.embargo() != null
                && hidden.get(place).pattern().key().isEmpty()
                && hidden.get(place).to().isEmpty();
    }

    /** Those of {@link #erasing} that have one action. */
    public List<Order> unfinished(String action) {
        return erasing.stream()
                .filter(order -> order.takedown().action().equals(action))
                .toList();
    }

    /** An erasure stands for all earlier ones of the same captures. */
    private static void finish(List<PastErasure> past, Order erasure, boolean tookCompanions) {
        Scope scope = erasure.takedown().scope();
        past.removeIf(earlier -> earlier.scope().equals(scope)
                && (tookCompanions || !earlier.order().takedown().wasMisread()));
        past.add(new PastErasure(erasure, scope, !tookCompanions));
    }

    /** Whether every stored record may be shown. */
    public boolean hideNothing() {
        return hidden.isEmpty() && (past.isEmpty() || past.stream().noneMatch(PastErasure::incomplete));
    }

    /** Every hidden record is in one of these, or is dated from {@link #embargoedFrom} on. */
    public List<Scope> scopes() {
        return Stream.concat(
                        IntStream.range(0, hidden.size())
                                .filter(place -> !isEmbargoOnAll(place))
                                .mapToObj(hidden::get),
                        past.stream().filter(PastErasure::incomplete).map(PastErasure::scope))
                .toList();
    }

    public boolean hide(UrlAndTime record) {
        return !hidden.isEmpty()
                && IndexedScopes.of(hidden).mayName(record.key()).anyMatch(scope -> scope.mayInclude(record));
    }

    public boolean hide(String urlKey, String timestamp) {
        return hide(new UrlAndTime(null, urlKey, timestamp));
    }

    public boolean hide(Facts record) {
        UrlAndTime address = hidden.isEmpty() ? null : UrlAndTime.of(record);
        return address != null && hide(address);
    }

    public boolean hide(About about) {
        return about.url() != null && hide(UrlAndTime.of(about.url(), requireNonNull(about.timestamp())));
    }

    /** Whether a past erasure has left this record behind, if the collection held it at the time. */
    public boolean mayHaveMissed(UrlAndTime record) {
        return !past.isEmpty() && past.stream().anyMatch(erasure -> erasure.wouldHaveMissed(record));
    }

    /** For a URL that a submission's receipt or provenance names with no time: whether it may be blocked or erased. */
    public boolean mayConcern(Accepted submission, String url) {
        String key = UrlKey.of(url);
        return IndexedScopes.of(hidden)
                        .mayName(key)
                        .anyMatch(scope -> scope.names(key)
                                && (submission.newest() == null
                                        || submission.newest().compareTo(scope.from()) >= 0))
                || past.stream()
                        .anyMatch(erasure ->
                                erasure.reached(submission) && erasure.scope().names(key));
    }

    /** A receipt as a route may show it. */
    public Receipt shown(Receipt receipt) {
        return receipt.withoutUrls(url -> mayConcern(receipt.accepted(), url))
                .supersededBy(submissions.successorOf(receipt.accepted().id()));
    }

    /** Whether a submission came after an erasure that is not finished, and must wait in incoming/. */
    public boolean holdBack(Accepted submission) {
        return !erasing.isEmpty() && erasing.get(0).number() <= submission.logFrom();
    }
}
