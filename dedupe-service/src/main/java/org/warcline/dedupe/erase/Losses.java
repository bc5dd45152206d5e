package org.warcline.dedupe.erase;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.warcline.archive.table.Row;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Content;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.url.UrlKey;

/** The captures that an erasure covers, in each of the ways in which another record can refer to one. */
final class Losses {
    /**
     * A payload that a lost capture has.
     *
     * @param source a full record with it, which may be lost too
     */
    record Payload(String dedupeKey, Place source, boolean mayBeOriginal) {}

    final Set<String> links = new HashSet<>();
    final Set<Place> holders = new HashSet<>();
    final Map<String, Payload> byDedupeKey = new HashMap<>();
    private final Map<String, Payload> byName = new HashMap<>();
    private final Map<String, Payload> byDigest = new HashMap<>();

    /** For each URL key with a lost payload, its captures by time. Empty stands for one that stays. */
    private final Map<String, NavigableMap<String, Optional<Payload>>> timelines = new HashMap<>();

    void add(Place place, Row row) {
        Facts facts = row.facts();
        links.addAll(facts.links());
        Content content = facts.content();
        if (content == null || facts.segment() != null) {
            return;
        }
        Capture capture = requireNonNull(facts.capture());
        Payload payload = new Payload(
                content.dedupeKey(),
                row.revisit() == null ? place : Place.of(row.revisit().original()),
                content.mayBeOriginal());
        if (row.revisit() == null) {
            holders.add(place);
        }
        byDedupeKey.putIfAbsent(payload.dedupeKey, payload);
        byName.put(capture.key() + " " + capture.timestamp(), payload);
        Optional.ofNullable(facts.id()).ifPresent(id -> byName.put(id, payload));
        digests(row).forEach(digest -> byDigest.put(digest, payload));
        if (hasBody(capture)) {
            timelines
                    .computeIfAbsent(capture.key(), any -> new TreeMap<>())
                    .put(capture.timestamp(), Optional.of(payload));
        }
    }

    /** As a crawler's revisit may spell them. */
    private static List<String> digests(Row row) {
        return List.of(
                "sha1:" + requireNonNull(row.facts().capture()).digest(),
                "sha256:" + requireNonNull(row.facts().content()).sha256());
    }

    private static boolean hasBody(Capture capture) {
        return capture.status() == null || capture.status() / 100 == 2;
    }

    /** Takes note of a capture with a payload that stays. Returns whether that makes a difference to any revisit. */
    boolean stays(Row row, Set<String> stillHeld) {
        Capture capture = requireNonNull(row.facts().capture());
        NavigableMap<String, Optional<Payload>> timeline = hasBody(capture) ? timelines.get(capture.key()) : null;
        if (timeline != null) {
            timeline.putIfAbsent(capture.timestamp(), Optional.empty());
        }
        // The index finds only full records by their digest.
        List<String> shared = row.revisit() == null
                ? digests(row).stream().filter(byDigest::containsKey).toList()
                : List.of();
        stillHeld.addAll(shared);
        return timeline != null || !shared.isEmpty();
    }

    /** Whether a crawler's revisit may lead to a lost capture. That is certain only once all that stays is known. */
    boolean mayConcern(Facts revisit) {
        return named(revisit).isPresent()
                || byDigest.containsKey(requireNonNull(revisit.refersTo()).digest())
                || timelines.containsKey(keyOfOriginal(revisit));
    }

    /** The payload that a crawler's revisit would be left without. */
    Optional<Payload> neededBy(Facts revisit, Set<String> stillHeld) {
        Reference reference = requireNonNull(revisit.refersTo());
        String digest = reference.notModified() ? null : reference.digest();
        if (named(revisit).isPresent() || digest != null) {
            return named(revisit)
                    .or(() -> Optional.ofNullable(stillHeld.contains(digest) ? null : byDigest.get(digest)));
        }
        // With nothing to go by, the server meant whatever it had sent last.
        return Optional.ofNullable(
                        reference.id() == null && reference.timestamp() == null
                                ? timelines.get(keyOfOriginal(revisit))
                                : null)
                .map(timeline ->
                        timeline.floorEntry(requireNonNull(revisit.capture()).timestamp()))
                .flatMap(Map.Entry::getValue);
    }

    private Optional<Payload> named(Facts revisit) {
        Reference reference = requireNonNull(revisit.refersTo());
        return Optional.ofNullable(byName.get(reference.id()))
                .or(() -> Optional.ofNullable(byName.get(keyOfOriginal(revisit) + " " + reference.timestamp())));
    }

    private static String keyOfOriginal(Facts revisit) {
        String url = requireNonNull(revisit.refersTo()).url();
        return url == null ? requireNonNull(revisit.capture()).key() : UrlKey.of(url);
    }
}
