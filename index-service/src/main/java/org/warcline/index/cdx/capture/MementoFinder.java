package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Octets;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.Iri;
import org.warcline.warc.url.UrlKey;

/** Chooses among the captures of a URL. */
public record MementoFinder(CdxIndex index) {
    /** So many captures are passed over at most, in the search for one that is whole. */
    private static final int MOST_PASSED = 10_000;

    /** One that stands for another takes a search of its own, and counts as so many. */
    private static final int COST_OF_REFERENCE = 100;

    /** The captures of a URL whose timestamps begin with some digits, or with none, by time. */
    public Iterator<StoredRecord> captures(String url, String timestamp) {
        return Iterators.mergeSorted(
                List.of(
                        Iterators.filter(index.exact(UrlKey.of(url), timestamp), record -> isOfKind(url, record)),
                        standalone(url)
                                .filter(record -> requireNonNull(record.capture())
                                        .timestamp()
                                        .startsWith(timestamp))
                                .iterator()),
                Comparator.comparing(record -> requireNonNull(record.capture()).timestamp()));
    }

    /** A metadata:// record has the URL key of its page, but neither can stand for the other. */
    private static boolean isOfKind(String url, StoredRecord record) {
        return Companion.sharesKeyOfPage(url) == Companion.sharesKeyOfPage(record.url());
    }

    /** A metadata record under the URL of a page must not pass for that page, so it is only exported. */
    private Stream<StoredRecord> standalone(String url) {
        if (Response.isWebUrl(url) || !Iri.isAbsolute(url)) {
            return Stream.empty();
        }
        String key = UrlKey.of(url);
        return Streams.stream(index.standalone(requireNonNullElse(Companion.pageKey(url, key), key) + " "))
                .filter(record ->
                        requireNonNull(record.capture()).key().equals(key) && !Response.isWebUrl(record.url()));
    }

    /**
     * A 304 that was stored as a response is of no use to a client that never had the page, so it stands for the last capture
     * that had a body. Empty for any other record.
     */
    public static Optional<StoredRecord> unmodified(CdxIndex index, StoredRecord record) {
        Capture capture = requireNonNull(record.capture());
        return record.refersTo() != null || !Objects.equals(capture.status(), 304)
                ? Optional.empty()
                : Streams.stream(index.scan(
                                KeyRange.exact(capture.key()).during(new TimestampRange("", capture.timestamp())),
                                true))
                        .filter(earlier ->
                                Objects.equals(requireNonNull(earlier.capture()).status(), 200))
                        .findFirst();
    }

    /**
     * The captures of a URL key within one second. Later arrivals come last, so they never change what a URI-M means.
     */
    public List<Memento> inSecond(String urlKey, String timestamp) throws IOException {
        return numbered(Lists.newArrayList(index.exact(urlKey, timestamp)));
    }

    /** From captures of one key and second. */
    public List<Memento> numbered(List<StoredRecord> records) throws IOException {
        Map<String, String> arrivals = new HashMap<>();
        for (StoredRecord record : records.size() > 1 ? records : List.<StoredRecord>of()) {
            arrivals.put(
                    record.submission(),
                    index.holdings()
                            .receipts()
                            .accepted(record.submission())
                            .map(accepted ->
                                    accepted.at() + Strings.padStart(Long.toString(accepted.logFrom()), 19, '0'))
                            .orElse(record.isLive() ? "~" : ""));
        }
        Map<String, Integer> seen = new HashMap<>();
        List<Memento> mementos = new ArrayList<>();
        for (StoredRecord record : records.stream()
                .sorted(Comparator.comparing(one -> arrivals.getOrDefault(one.submission(), "")))
                .toList()) {
            mementos.add(new Memento(
                    record, seen.merge(withoutEscapes(new Memento(record, 1).url()), 1, Integer::sum)));
        }
        return mementos;
    }

    /** Within one second, the very URL beats another with its key, such as the one that redirects to it. */
    public Optional<Memento> at(String url, String timestamp, int numberInSecond) throws IOException {
        if (timestamp.length() < 14) {
            return Optional.empty();
        }
        Optional<Memento> listed = withNumber(url, timestamp, numberInSecond);
        // A citation may be from the time when a damaged file and its sound copy were both listed.
        return listed.isPresent() || numberInSecond == 1
                ? listed
                : new MementoFinder(index.withUnlisted()).withNumber(url, timestamp, numberInSecond);
    }

    private Optional<Memento> withNumber(String url, String timestamp, int numberInSecond) throws IOException {
        return best(
                url,
                numbered(Lists.newArrayList(captures(url, timestamp))).stream()
                        .filter(memento -> memento.numberInSecond() == numberInSecond)
                        .toList());
    }

    /** Empty if it is not in the index. */
    public Optional<Memento> of(StoredRecord record) throws IOException {
        Capture capture = requireNonNull(record.capture());
        return inSecond(capture.key(), capture.timestamp()).stream()
                .filter(one -> one.record().isSameAs(record))
                .findAny();
    }

    /** The nearest capture that is whole; else the nearest fragment; else the nearest of all. */
    public Optional<Memento> nearest(String url, Instant time) throws IOException {
        return nearest(url, time, any -> true);
    }

    public Optional<Memento> nearest(String url, Instant time, Predicate<StoredRecord> usable) throws IOException {
        Iterator<StoredRecord> candidates = Iterators.filter(closest(url, time), usable::test);
        Map<Usability, StoredRecord> nearest = new EnumMap<>(Usability.class);
        for (int passed = 0; passed < MOST_PASSED && !nearest.containsKey(Usability.WHOLE) && candidates.hasNext(); ) {
            StoredRecord candidate = candidates.next();
            passed += candidate.refersTo() != null
                            || Objects.equals(
                                    requireNonNull(candidate.capture()).status(), 304)
                    ? COST_OF_REFERENCE
                    : 1;
            nearest.putIfAbsent(Usability.of(index, candidate), candidate);
        }
        Map.Entry<Usability, StoredRecord> best = Iterables.getFirst(nearest.entrySet(), null);
        if (best == null) {
            return Optional.empty();
        }
        StoredRecord found = best.getValue();
        return best(
                url,
                numbered(Lists.newArrayList(
                                captures(url, requireNonNull(found.capture()).timestamp())))
                        .stream()
                        .filter(memento -> memento.record().isSameAs(found)
                                || (usable.test(memento.record())
                                        && Usability.of(index, memento.record()) == best.getKey()))
                        .toList());
    }

    private Iterator<StoredRecord> closest(String url, Instant time) {
        Comparator<StoredRecord> nearestFirst = CdxIndex.nearestTo(time);
        return Iterators.mergeSorted(
                List.of(
                        Iterators.filter(index.closest(UrlKey.of(url), time), record -> isOfKind(url, record)),
                        standalone(url).sorted(nearestFirst).iterator()),
                nearestFirst);
    }

    private static Optional<Memento> best(String url, List<Memento> candidates) {
        return candidates.stream()
                .filter(memento -> withoutEscapes(memento.url()).equals(withoutEscapes(url)))
                .findFirst()
                .or(() -> candidates.stream().findFirst());
    }

    /** Clients escape what they like, and keep the fragment to themselves. */
    private static String withoutEscapes(String url) {
        return Octets.unescapeFully(Iri.toUri(url));
    }
}
