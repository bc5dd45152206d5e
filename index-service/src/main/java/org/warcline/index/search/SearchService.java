package org.warcline.index.search;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.status.IndexGaps;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.archive.takedown.SubmissionOrders;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.index.search.text.TextIndex;
import org.warcline.index.search.text.TextSource;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/** Answers a search from the text index, with snippets from the archive. */
public record SearchService(
        CollectionLookup collections,
        HiddenCaptureCache hiddenCaptures,
        @Nullable TextIndexer indexer) {

    /**
     * @param total how many hits there are on all pages
     * @param next the offset of the next page, if there is one
     * @param incomplete what damage has kept out of the answer, if anything
     */
    public record Results(
            long total,
            @Nullable Integer next,
            List<Hit> hits,
            TextMatches.@Nullable Counts counts,
            @Nullable List<String> incomplete) {}

    /**
     * @param partial whether the crawler cut the payload short
     * @param captures the earliest that pass the filters
     */
    public record Hit(
            String collection,
            @Nullable String title,
            @Nullable String format,
            @Nullable String language,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean partial,
            @Nullable String sha256,
            @Nullable About annotates,
            Snippet snippet,
            List<Shown> captures,
            boolean moreCaptures) {}

    public record Shown(String url, String timestamp, String submission, long ordinal) {}

    public Results find(SearchQuery query, Caller caller) throws IOException {
        if (query.collection() != null && !caller.reads(collections.named(query.collection()))) {
            throw caller.kind() == Caller.Kind.AUTHENTICATED
                    ? caller.refusal(Rights.READ, query.collection())
                    : new HttpStatusException(
                            HttpStatus.UNAUTHORIZED, "Only public collections can be searched without a token.");
        }
        List<String> incomplete = new ArrayList<>();
        List<Holdings> searched = query.collection() == null
                ? undamaged(collections.all(Rights.READ), incomplete)
                : List.of(collections.existing(query.collection()));
        TextMatches found = match(query, searched);
        List<Hit> hits = new ArrayList<>();
        for (TextMatches.Match match : found.page()) {
            hit(match, query, incomplete).ifPresent(hits::add);
        }
        int next = query.offset() + found.page().size();
        return new Results(
                found.total() - (found.page().size() - hits.size()),
                next < found.total() && next <= SearchQuery.DEEPEST ? next : null,
                hits,
                found.counts(),
                incomplete.isEmpty() ? null : incomplete);
    }

    private TextMatches match(SearchQuery asked, List<Holdings> searched) throws IOException {
        try {
            TextIndex texts = requireTexts(searched);
            SetMultimap<String, String> unlisted = HashMultimap.create();
            Map<String, String> embargoed = new HashMap<>();
            for (Holdings holdings : searched) {
                Optional.ofNullable(holdings.rules().takedowns().embargoedFrom())
                        .ifPresent(from -> embargoed.put(holdings.name(), from));
                SubmissionOrders orders = holdings.rules().takedowns().submissions();
                unlisted.putAll(
                        holdings.name(), Sets.union(orders.supersededBy().keySet(), orders.withdrawing()));
            }
            TextQuery query = new TextQuery(
                    asked,
                    searched.stream().map(Holdings::name).collect(Collectors.toSet()),
                    Set.of(),
                    unlisted,
                    embargoed);
            Set<String> hidden = new HashSet<>();
            for (Holdings holdings : searched) {
                hidden.addAll(new HiddenDocuments(texts, hiddenCaptures).ids(holdings, query));
            }
            return texts.read(reader -> TextMatches.find(reader, query.hiding(hidden)));
        } catch (LogListener.TargetException e) {
            throw new IndexUnavailableException(Failures.describe(e));
        }
    }

    /** One damaged collection must not stop a search of all. */
    private static List<Holdings> undamaged(List<Holdings> collections, List<String> incomplete) {
        List<Holdings> whole = new ArrayList<>();
        for (Holdings holdings : collections) {
            try {
                requireUndamaged(holdings);
                whole.add(holdings);
            } catch (IOException e) {
                incomplete.add("The collection \"" + holdings.name() + "\" was not searched. "
                        + Caller.current().faultShown(Failures.describe(e)));
            }
        }
        return whole;
    }

    private static void requireUndamaged(Holdings holdings) throws IOException {
        holdings.rules();
        new IndexGaps(holdings).requireNone(IndexGaps.CAPTURES, null);
        new IndexGaps(holdings).requireNone(TextIndexer.NAME, null);
    }

    private TextIndex requireTexts(List<Holdings> searched) throws IOException {
        if (indexer == null) {
            throw new HttpStatusException(
                    HttpStatus.NOT_IMPLEMENTED,
                    "Search is off, because there are several replicas of index-service and no Solr. Set index.solr.url.");
        }
        for (Holdings holdings : searched) {
            requireUndamaged(holdings);
            indexer.requireCaughtUp(holdings);
        }
        return indexer.texts();
    }

    /** The SHA-256 of every payload of a collection whose text has some words. */
    public Set<String> payloads(Holdings holdings, SearchTerms terms) throws IOException {
        try {
            return requireTexts(List.of(holdings)).read(reader -> {
                Set<String> payloads = new HashSet<>();
                reader.each(
                        TextQuery.withWords(holdings.name(), terms),
                        source -> Optional.ofNullable(TextSource.parse(source).sha256())
                                .ifPresent(payloads::add));
                return payloads;
            });
        } catch (LogListener.TargetException e) {
            throw new IndexUnavailableException(Failures.describe(e));
        }
    }

    /** Empty if a takedown has come since the query was made. */
    private Optional<Hit> hit(TextMatches.Match match, SearchQuery query, List<String> incomplete) throws IOException {
        TextSource source = match.payload();
        Holdings holdings = collections.named(source.collection());
        HiddenRecords hidden = HiddenRecords.of(holdings);
        List<Shown> captures = match.captures().stream()
                .filter(capture -> !hidden.include(capture.submission(), capture.address()))
                .map(capture -> new Shown(capture.url(), capture.timestamp(), capture.submission(), capture.ordinal()))
                .toList();
        if ((captures.isEmpty() && !match.captures().isEmpty()) || !holdings.exists()) {
            return Optional.empty();
        }
        return Optional.of(new Hit(
                source.collection(),
                source.title(),
                source.format(),
                source.language(),
                source.partial(),
                source.sha256(),
                source.annotation() == null ? null : source.annotation().about(),
                snippet(source, query, incomplete),
                captures.subList(0, Math.min(TextMatches.CAPTURES_SHOWN, captures.size())),
                captures.size() > TextMatches.CAPTURES_SHOWN));
    }

    private Snippet snippet(TextSource source, SearchQuery query, List<String> incomplete) throws IOException {
        try {
            return Snippet.of(source.text(collections.archive()), query.terms());
        } catch (IOException e) {
            // It is no reason to hide the hit.
            if (Failures.isDamage(e)) {
                incomplete.add("A passage is missing. " + Caller.current().faultShown(Failures.describe(e)));
                return new Snippet(List.of());
            }
            throw e;
        }
    }
}
