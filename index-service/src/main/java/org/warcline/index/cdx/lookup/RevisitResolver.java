package org.warcline.index.cdx.lookup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterators;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.record.Digest;
import org.warcline.warc.url.UrlKey;
import org.warcline.warc.url.UrlPattern;

/**
 * Finds the original of a revisit that a crawler wrote. Crawlers name it by record ID, by URL and date, by digest, or
 * not at all.
 */
public record RevisitResolver(CdxIndex index) {

    private static final int LONGEST_CHAIN = 8;
    private static final int MOST_OTHER_METHODS = 10_000;

    /** A blocked original still supplies the payload of its revisits. */
    public RevisitResolver {
        index = index.withBlocked();
    }

    /** Whether a revisit stands for an empty payload, and so needs no original. */
    public static boolean hasEmptyPayload(StoredRecord revisit) {
        Reference reference = requireNonNull(revisit.refersTo());
        return !reference.notModified()
                && Digest.parse(reference.digest())
                        .filter(digest -> digest.equals(Digest.of(Digest.start(digest.algorithm()))))
                        .isPresent();
    }

    /** A capture that holds the payload: a full record, or a revisit of ours. */
    public Optional<StoredRecord> original(StoredRecord revisit) {
        StoredRecord step = revisit;
        for (int length = 0; step != null && step.refersTo() != null; length++) {
            step = length < LONGEST_CHAIN ? referent(step, step.refersTo()) : null;
        }
        return Optional.ofNullable(step);
    }

    /**
     * The capture whose payload a record replays with. A revisit of an empty payload needs one only for a head that it lacks,
     * which must not come from some other empty page.
     */
    public Optional<StoredRecord> replayed(StoredRecord record) {
        Reference reference = record.refersTo();
        if (reference == null || !hasEmptyPayload(record)) {
            return original(record);
        }
        Capture own = requireNonNull(record.capture());
        String key = reference.url() == null ? own.key() : UrlKey.of(reference.url());
        return own.status() != null
                ? Optional.empty()
                : original(record)
                        .filter(found -> requireNonNull(found.capture()).key().equals(key));
    }

    /** The capture that a crawler's revisit names, which may be a revisit too. */
    public Optional<StoredRecord> referent(StoredRecord revisit) {
        return Optional.ofNullable(referent(revisit, requireNonNull(revisit.refersTo())));
    }

    private @Nullable StoredRecord referent(StoredRecord revisit, Reference reference) {
        Capture own = requireNonNull(revisit.capture());
        // Heritrix puts the digest of the 304's empty body in a not-modified revisit.
        String digest = reference.notModified() ? null : reference.digest();
        BestMatch search = new BestMatch(revisit, reference, digest);
        Set<String> keys =
                new LinkedHashSet<>(List.of(reference.url() == null ? own.key() : UrlKey.of(reference.url())));
        if (reference.url() == null || reference.url().equals(revisit.url())) {
            keys.add(own.key());
        }
        for (String key : keys) {
            if (reference.timestamp() != null) {
                index.exact(key, reference.timestamp()).forEachRemaining(search::consider);
            }
            if (search.best == null) {
                index.exact(key, "").forEachRemaining(search::consider);
            }
        }
        if (search.bestRank <= BestMatch.GUESS && digest != null) {
            StoredRecord holder = Iterators.getNext(index.holding(digest), null);
            if (holder != null) {
                return holder;
            }
        }
        if (search.best == null && (reference.id() != null || reference.timestamp() != null)) {
            answersToOtherMethods(requireNonNullElse(reference.url(), String.valueOf(revisit.url())))
                    .forEachRemaining(search::consider);
        }
        return search.best;
    }

    /** A revisit names the answer to a POST by its URL alone, while its key has the request too. */
    private Iterator<StoredRecord> answersToOtherMethods(String url) {
        UrlPattern pattern = new UrlPattern(UrlPattern.Kind.EXACT, UrlKey.of(url));
        return Iterators.filter(
                Iterators.limit(index.scan(KeyRange.prefix(pattern.path() + "?__wb_"), false), MOST_OTHER_METHODS),
                found -> pattern.matches(requireNonNull(found.capture()).key()));
    }

    /** Keeps the best of the captures that it is shown in the order of time. */
    private static final class BestMatch {
        /** The rank of a capture that nothing but its time speaks for. */
        static final int GUESS = 1;

        private final StoredRecord revisit;
        private final Reference reference;
        private final @Nullable String digest;
        private @Nullable StoredRecord best;
        private int bestRank;

        BestMatch(StoredRecord revisit, Reference reference, @Nullable String digest) {
            this.revisit = revisit;
            this.reference = reference;
            this.digest = digest;
        }

        void consider(StoredRecord candidate) {
            int rank = candidate.isSameAs(revisit) ? 0 : rank(candidate, requireNonNull(candidate.capture()));
            if (rank > bestRank || (rank > 0 && rank == bestRank && isEarlier(candidate))) {
                best = candidate;
                bestRank = rank;
            }
        }

        private int rank(StoredRecord candidate, Capture capture) {
            boolean holdsPayload = candidate.refersTo() == null;
            boolean sameDigest = digest != null && candidate.hasDigest(digest);
            boolean otherDigest = digest != null && holdsPayload && !sameDigest && isComparable(digest, candidate);
            boolean named = (reference.id() != null && reference.id().equals(candidate.id()))
                    || (capture.timestamp().equals(reference.timestamp()) && !otherDigest);
            if (holdsPayload && (named || sameDigest)) {
                return (named ? 4 : 3) + (named && sameDigest ? 1 : 0);
            }
            if (named) {
                return 2;
            }
            // With nothing to go by, the server meant whatever it had sent last.
            boolean nameless = (digest == null || (Digest.parse(digest).isEmpty() && !otherDigest))
                    && reference.id() == null
                    && reference.timestamp() == null;
            boolean hasContent = capture.status() == null || capture.status() / 100 == 2;
            return nameless
                            && hasContent
                            && isEarlier(candidate)
                            && (holdsPayload
                                    || !requireNonNull(candidate.refersTo()).notModified())
                    ? GUESS
                    : 0;
        }

        /** The SHA-256 of a chunked body may be taken in two ways, so it proves nothing when it differs. */
        private static boolean isComparable(String digest, StoredRecord candidate) {
            String label = digest.substring(0, digest.indexOf(':') + 1);
            return label.equals("sha1:")
                    || (candidate.declared() != null && candidate.declared().startsWith(label));
        }

        private boolean isEarlier(StoredRecord candidate) {
            return requireNonNull(candidate.capture())
                            .timestamp()
                            .compareTo(requireNonNull(revisit.capture()).timestamp())
                    <= 0;
        }
    }
}
