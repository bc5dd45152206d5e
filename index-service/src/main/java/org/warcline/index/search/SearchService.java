package org.warcline.index.search;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.status.IndexGaps;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.archive.takedown.Scope;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.cdx.lookup.CapturesByPayload;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.index.search.text.TextIndex;
import org.warcline.index.search.text.TextSource;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.security.AccessLevel;
import org.warcline.warc.url.UrlKey;

/**
 * Finds texts, and then the captures that have them. The text index knows nothing of captures, so a new revisit costs
 * it nothing.
 */
public record SearchService(
        Archive archive,
        ShardProvider shards,
        HiddenCaptureCache hiddenCaptures,
        @Nullable TextIndexer indexer) {
    /** A host with no more captures than this is searched by the list of its payloads. */
    private static final int SMALL_HOST = 20_000;

    /** How many texts one request tries against its filters. */
    private static final int MOST_TRIED = 2000;

    private static final int CAPTURES_SHOWN = 20;

    /**
     * @param total how many texts match, before the filters on host and time
     * @param next the offset of the next page, if there is one
     * @param incomplete what damage has kept out of the answer, if anything
     */
    public record Results(
            long total,
            @Nullable Integer next,
            List<Hit> hits,
            @Nullable List<String> incomplete) {}

    /** @param captures the earliest that pass the filters */
    public record Hit(
            String collection,
            @Nullable String title,
            @Nullable String format,
            @Nullable String sha256,
            @Nullable About annotates,
            Snippet snippet,
            List<Shown> captures,
            boolean moreCaptures) {}

    public record Shown(String url, String timestamp, String submission, long ordinal) {}

    public Results find(SearchQuery query, AccessLevel accessLevel) throws IOException {
        if (query.collection() != null && !accessLevel.sees(new CollectionLookup(archive).named(query.collection()))) {
            throw new HttpStatusException(
                    HttpStatus.UNAUTHORIZED, "Only public collections can be searched without a token.");
        }
        List<String> incomplete = new ArrayList<>();
        List<Holdings> searched = query.collection() == null
                ? undamaged(accessLevel.collections(archive), incomplete)
                : List.of(new CollectionLookup(archive).existing(query.collection()));
        TextIndex.Hits found;
        try {
            TextIndex texts = requireTexts(searched);
            Set<String> hidden = new HashSet<>();
            for (Holdings holdings : searched) {
                hidden.addAll(new HiddenTexts(texts, shards, hiddenCaptures).ids(holdings, query.terms()));
            }
            TextIndex.TextQuery textQuery = new TextIndex.TextQuery(
                    query.terms(),
                    searched.stream().map(Holdings::name).collect(Collectors.toSet()),
                    query.type(),
                    query.host() == null ? null : payloadsOf(query.host(), searched),
                    hidden);
            found = texts.find(textQuery, query.offset(), query.narrowsCaptures() ? MOST_TRIED : query.limit());
        } catch (LogListener.TargetException e) {
            throw new IndexUnavailableException(Failures.describe(e));
        }
        List<Hit> hits = new ArrayList<>();
        int tried = 0;
        int gone = 0;
        while (tried < found.sources().size() && hits.size() < query.limit()) {
            TextSource source = TextSource.parse(found.sources().get(tried++));
            Optional<Hit> hit = hit(source, query, incomplete);
            hit.ifPresent(hits::add);
            // The two indexes can be a moment apart, as after an erasure.
            gone += hit.isEmpty() && (!query.narrowsCaptures() || hasNoCapture(source)) ? 1 : 0;
        }
        int next = query.offset() + tried;
        return new Results(
                found.total() - gone,
                next < found.total() && next <= SearchQuery.DEEPEST ? next : null,
                hits,
                incomplete.isEmpty() ? null : incomplete);
    }

    /** One damaged collection must not stop a search of all. */
    private static List<Holdings> undamaged(List<Holdings> collections, List<String> incomplete) {
        List<Holdings> whole = new ArrayList<>();
        for (Holdings holdings : collections) {
            try {
                requireUndamaged(holdings);
                whole.add(holdings);
            } catch (IOException e) {
                incomplete.add("The collection \"" + holdings.name() + "\" was not searched. " + Failures.describe(e));
            }
        }
        return whole;
    }

    private static void requireUndamaged(Holdings holdings) throws IOException {
        holdings.rules();
        new IndexGaps(holdings).requireNone(IndexGaps.CAPTURES, null);
        new IndexGaps(holdings).requireNone(TextIndexer.NAME, null);
    }

    private boolean hasNoCapture(TextSource source) throws IOException {
        return source.sha256() != null
                && !new CapturesByPayload(new CdxIndex(archive.collection(source.collection()), shards))
                        .captures(source.sha256(), position -> true)
                        .hasNext();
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
            return requireTexts(List.of(holdings))
                    .payloads(new TextIndex.TextQuery(terms, Set.of(holdings.name()), null, null));
        } catch (LogListener.TargetException e) {
            throw new IndexUnavailableException(Failures.describe(e));
        }
    }

    /** Null if there are too many. A host that large has enough of the hits for them to be filtered afterwards. */
    private @Nullable Set<String> payloadsOf(Scope host, List<Holdings> collections) throws IOException {
        Set<String> payloads = new HashSet<>(Set.of(TextIndex.ANNOTATION));
        int captures = 0;
        for (Holdings holdings : collections) {
            CdxIndex index = new CdxIndex(holdings, shards);
            for (Iterator<StoredRecord> found = index.in(host); found.hasNext(); ) {
                if (++captures > SMALL_HOST) {
                    return null;
                }
                new RevisitResolver(index)
                        .original(found.next())
                        .map(StoredRecord::sha256)
                        .ifPresent(payloads::add);
            }
        }
        return payloads;
    }

    private Optional<Hit> hit(TextSource source, SearchQuery query, List<String> incomplete) throws IOException {
        Holdings holdings = archive.collection(source.collection());
        About about = source.annotation() == null ? null : source.annotation().about();
        List<Shown> captures = about == null
                ? captures(holdings, source, query)
                : about.url() != null && query.wants(UrlKey.of(about.url()) + " " + about.timestamp())
                        ? List.of(new Shown(
                                about.url(),
                                requireNonNull(about.timestamp()),
                                requireNonNull(about.submission()),
                                requireNonNull(about.ordinal())))
                        : List.of();
        if ((about != null && HiddenRecords.of(holdings).include(about))
                || (captures.isEmpty() && (about == null || query.narrowsCaptures()))
                || !holdings.exists()) {
            return Optional.empty();
        }
        return Optional.of(new Hit(
                source.collection(),
                source.title(),
                source.format(),
                source.sha256(),
                about,
                snippet(source, query, incomplete),
                captures.subList(0, Math.min(CAPTURES_SHOWN, captures.size())),
                captures.size() > CAPTURES_SHOWN));
    }

    private Snippet snippet(TextSource source, SearchQuery query, List<String> incomplete) throws IOException {
        try {
            return Snippet.of(source.text(archive), query.terms());
        } catch (IOException e) {
            // It is no reason to hide the hit.
            if (Failures.isDamage(e)) {
                incomplete.add("A passage is missing. " + Failures.describe(e));
                return new Snippet(List.of());
            }
            throw e;
        }
    }

    private List<Shown> captures(Holdings holdings, TextSource source, SearchQuery query) throws IOException {
        Iterator<StoredRecord> found = new CapturesByPayload(new CdxIndex(holdings, shards))
                .captures(requireNonNull(source.sha256()), query::wants);
        return ImmutableList.copyOf(Iterators.transform(
                Iterators.limit(found, CAPTURES_SHOWN + 1),
                record -> new Shown(
                        requireNonNull(record.url()),
                        requireNonNull(record.capture()).timestamp(),
                        record.submission(),
                        record.ordinal())));
    }
}
