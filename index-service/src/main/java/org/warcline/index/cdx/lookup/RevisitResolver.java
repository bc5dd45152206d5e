package org.warcline.index.cdx.lookup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.record.Digest;
import org.warcline.warc.url.UrlKey;

/**
 * Finds the original of a revisit that a crawler wrote. Crawlers name it by record ID, by URL and date, by digest, or
 * not at all.
 */
public record RevisitResolver(CdxIndex index) {
    private static final String EMPTY_PAYLOAD_SHA1 = "3I42H3S6NNFQ2MSVX7XZKYAYSCX5QBYJ";
    private static final int LONGEST_CHAIN = 8;

    /** A blocked original still supplies the payload of its revisits. */
    public RevisitResolver {
        index = index.withBlocked();
    }

    /** Whether a revisit stands for an empty payload, and so needs no original. */
    public static boolean hasEmptyPayload(StoredRecord revisit) {
        return !requireNonNull(revisit.refersTo()).notModified()
                && EMPTY_PAYLOAD_SHA1.equals(requireNonNull(revisit.capture()).digest());
    }

    /** A capture that holds the payload: a full record, or a revisit of ours. */
    public Optional<StoredRecord> original(StoredRecord revisit) {
        StoredRecord step = revisit;
        for (int length = 0; step != null && step.refersTo() != null; length++) {
            step = length < LONGEST_CHAIN ? referent(step, step.refersTo()) : null;
        }
        return Optional.ofNullable(step);
    }

    /** The capture that a crawler's revisit names, which may be a revisit too. */
    public Optional<StoredRecord> referent(StoredRecord revisit) {
        return Optional.ofNullable(referent(revisit, requireNonNull(revisit.refersTo())));
    }

    private @Nullable StoredRecord referent(StoredRecord revisit, Reference reference) {
        Capture own = requireNonNull(revisit.capture());
        // Heritrix puts the digest of the 304's empty body in a not-modified revisit.
        Digest digest = reference.notModified()
                ? null
                : Digest.parse(reference.digest()).orElse(null);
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
        if (search.best == null && digest != null && digest.isSha1()) {
            return Iterators.find(index.withDigest(digest.base32()), found -> found.refersTo() == null, null);
        }
        return search.best;
    }

    /** Keeps the best of the captures that it is shown in the order of time. */
    private static final class BestMatch {
        private final StoredRecord revisit;
        private final Reference reference;
        private final @Nullable Digest digest;
        private @Nullable StoredRecord best;
        private int bestRank;

        BestMatch(StoredRecord revisit, Reference reference, @Nullable Digest digest) {
            this.revisit = revisit;
            this.reference = reference;
            this.digest = digest;
        }

        void consider(StoredRecord candidate) {
            boolean itself =
                    candidate.submission().equals(revisit.submission()) && candidate.ordinal() == revisit.ordinal();
            int rank = itself ? 0 : rank(candidate, requireNonNull(candidate.capture()));
            if (rank > bestRank || (rank > 0 && rank == bestRank && isEarlier(candidate))) {
                best = candidate;
                bestRank = rank;
            }
        }

        private int rank(StoredRecord candidate, Capture capture) {
            boolean holdsPayload = candidate.refersTo() == null;
            boolean sameDigest = digest != null
                    && (digest.isSha1()
                            ? digest.base32().equals(capture.digest())
                            : digest.hex().equals(candidate.sha256()));
            boolean otherDigest = digest != null && digest.isSha1() && holdsPayload && !sameDigest;
            boolean named = (reference.id() != null && reference.id().equals(candidate.id()))
                    || (capture.timestamp().equals(reference.timestamp()) && !otherDigest);
            if (holdsPayload && (named || sameDigest)) {
                return (named ? 4 : 3) + (named && sameDigest ? 1 : 0);
            }
            if (named) {
                return 2;
            }
            // With nothing to go by, the server meant whatever it had sent last.
            boolean nameless = digest == null && reference.id() == null && reference.timestamp() == null;
            boolean hasContent = capture.status() == null || capture.status() / 100 == 2;
            return nameless
                            && hasContent
                            && isEarlier(candidate)
                            && (holdsPayload
                                    || !requireNonNull(candidate.refersTo()).notModified())
                    ? 1
                    : 0;
        }

        private boolean isEarlier(StoredRecord candidate) {
            return requireNonNull(candidate.capture())
                            .timestamp()
                            .compareTo(requireNonNull(revisit.capture()).timestamp())
                    <= 0;
        }
    }
}
