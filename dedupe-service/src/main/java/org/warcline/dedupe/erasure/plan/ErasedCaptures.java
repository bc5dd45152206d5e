package org.warcline.dedupe.erasure.plan;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.table.Row;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.url.UrlKey;

/**
 * The captures that an erasure covers, indexed by all that a crawler's revisit can use to name one: record ID, URL and
 * time, or digest.
 */
final class ErasedCaptures {
    /**
     * A capture that is to be erased.
     *
     * @param source a full record with its payload, which may be erased too; for a crawler's revisit, itself
     */
    record ErasedCapture(Facts facts, RecordPosition source) {
        boolean isRevisit() {
            return facts.refersTo() != null;
        }
    }

    final Set<String> links = new HashSet<>();
    final Set<RecordPosition> erasedOriginals = new HashSet<>();
    final Set<String> dedupeKeys = new HashSet<>();
    private final ListMultimap<String, ErasedCapture> byName = ArrayListMultimap.create();
    private final Map<String, ErasedCapture> byDigest = new HashMap<>();
    private final Set<String> keptDigests = new HashSet<>();

    /** For each URL key with an erased body, its captures by time. Empty stands for one that stays. */
    private final Map<String, NavigableMap<String, Optional<ErasedCapture>>> timelines = new HashMap<>();

    void add(RecordPosition position, Row row) {
        Facts facts = row.facts();
        Capture capture = requireNonNull(facts.capture());
        ErasedCapture erased = new ErasedCapture(
                facts,
                row.revisit() == null
                        ? position
                        : RecordPosition.of(row.revisit().original()));
        links.addAll(facts.links());
        byName.put(capture.key() + " " + capture.timestamp(), erased);
        if (facts.method() != null) {
            // A revisit names the answer to a POST by its URL alone.
            byName.put(UrlKey.of(requireNonNull(facts.url())) + " " + capture.timestamp(), erased);
        }
        Optional.ofNullable(facts.id()).ifPresent(id -> byName.put(id, erased));
        facts.payloadDigests().forEach(digest -> byDigest.put(digest, erased));
        if (facts.content() != null) {
            erasedOriginals.add(position);
            dedupeKeys.add(row.dedupeKey());
        }
        if (hasBody(facts)) {
            timelines
                    .computeIfAbsent(capture.key(), any -> new TreeMap<>())
                    .put(capture.timestamp(), Optional.of(erased));
        }
    }

    /** The digest by which a crawler's revisit names its payload. A 304 has the digest of an empty body. */
    private static @Nullable String digestOf(Facts revisit) {
        Reference reference = requireNonNull(revisit.refersTo());
        return reference.notModified() ? null : reference.digest();
    }

    /** Whether a later "not modified" can stand for it. */
    private static boolean hasBody(Facts facts) {
        Integer status = requireNonNull(facts.capture()).status();
        return (status == null || status / 100 == 2) && (facts.refersTo() == null || digestOf(facts) != null);
    }

    /** Takes note of a capture that stays. Returns whether that makes a difference to any revisit. */
    boolean noteKept(Row row) {
        Capture capture = requireNonNull(row.facts().capture());
        NavigableMap<String, Optional<ErasedCapture>> timeline =
                hasBody(row.facts()) ? timelines.get(capture.key()) : null;
        if (timeline != null) {
            timeline.putIfAbsent(capture.timestamp(), Optional.empty());
        }
        // The index finds only full records by their digest.
        List<String> shared = row.revisit() == null
                ? row.facts().payloadDigests().stream()
                        .filter(byDigest::containsKey)
                        .toList()
                : List.of();
        keptDigests.addAll(shared);
        return timeline != null || !shared.isEmpty();
    }

    /**
     * Takes note of a capture that stays, and that another file has too, such as a sound copy does. A crawler's revisit
     * that names the one finds the other. Returns whether it is such a capture.
     */
    boolean noteTwin(Row row) {
        Capture kept = requireNonNull(row.facts().capture());
        List<ErasedCapture> twins = byName.get(kept.key() + " " + kept.timestamp()).stream()
                .filter(erased ->
                        Objects.equals(requireNonNull(erased.facts.capture()).digest(), kept.digest())
                                && erased.isRevisit() == (row.facts().refersTo() != null))
                .toList();
        for (ErasedCapture twin : twins) {
            byName.remove(kept.key() + " " + kept.timestamp(), twin);
            if (Objects.equals(twin.facts.id(), row.facts().id())) {
                byName.remove(twin.facts.id(), twin);
            }
            keptDigests.addAll(twin.facts.payloadDigests());
            Optional.ofNullable(timelines.get(kept.key()))
                    .ifPresent(times -> times.replace(kept.timestamp(), Optional.empty()));
        }
        return !twins.isEmpty();
    }

    /** Whether a crawler's revisit may lead to an erased capture. That is certain only once all that stays is known. */
    boolean mayConcern(Facts revisit) {
        return !named(revisit).isEmpty()
                || byDigest.containsKey(digestOf(revisit))
                || timelines.containsKey(keyOfOriginal(revisit));
    }

    /** What a crawler's revisit would be left without: a payload, or the last erased revisit on its way to one. */
    Optional<ErasedCapture> neededBy(Facts revisit) {
        Set<RecordPosition> passed = new HashSet<>();
        ErasedCapture last = null;
        for (ErasedCapture next = referent(revisit);
                next != null;
                next = next.isRevisit() ? referent(next.facts) : null) {
            if (!passed.add(next.source)) {
                return Optional.empty();
            }
            last = next;
        }
        return Optional.ofNullable(last);
    }

    /** Null if it names nothing that is erased. Captures can share a second, so a digest counts before a time. */
    private @Nullable ErasedCapture referent(Facts revisit) {
        Reference reference = requireNonNull(revisit.refersTo());
        String digest = digestOf(revisit);
        List<ErasedCapture> named = named(revisit);
        List<ErasedCapture> payloads =
                named.stream().filter(erased -> !erased.isRevisit()).toList();
        if (digest != null) {
            boolean isSure = byName.containsKey(reference.id()) || !digest.startsWith("sha1:");
            return payloads.stream()
                    .filter(erased -> erased.facts.payloadDigests().contains(digest))
                    .findFirst()
                    .or(() -> payloads.stream().filter(any -> isSure).findFirst())
                    .orElse(keptDigests.contains(digest) ? null : byDigest.get(digest));
        }
        if (reference.id() != null || reference.timestamp() != null) {
            return Iterables.getLast(payloads.isEmpty() ? named : payloads, null);
        }
        // With nothing to go by, the server meant whatever it had sent last.
        return Optional.ofNullable(timelines.get(keyOfOriginal(revisit)))
                .map(timeline ->
                        timeline.floorEntry(requireNonNull(revisit.capture()).timestamp()))
                .flatMap(Map.Entry::getValue)
                .orElse(null);
    }

    private List<ErasedCapture> named(Facts revisit) {
        Reference reference = requireNonNull(revisit.refersTo());
        return byName.get(
                byName.containsKey(reference.id())
                        ? requireNonNull(reference.id())
                        : keyOfOriginal(revisit) + " " + reference.timestamp());
    }

    private static String keyOfOriginal(Facts revisit) {
        String url = requireNonNull(revisit.refersTo()).url();
        return url == null ? requireNonNull(revisit.capture()).key() : UrlKey.of(url);
    }
}
