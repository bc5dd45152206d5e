package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.record.Octets;
import org.warcline.warc.url.Iri;
import org.warcline.warc.url.UrlKey;

/** Chooses among the captures of a URL. */
public record MementoFinder(CdxIndex index) {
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
                            .orElse(""));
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
        Optional<Memento> listed = withNumber(url, timestamp, numberInSecond);
        // A citation may be from the time when a damaged file and its sound copy were both listed.
        return listed.isPresent() || numberInSecond == 1
                ? listed
                : new MementoFinder(index.withUnlisted()).withNumber(url, timestamp, numberInSecond);
    }

    private Optional<Memento> withNumber(String url, String timestamp, int numberInSecond) throws IOException {
        return best(
                url,
                inSecond(UrlKey.of(url), timestamp).stream()
                        .filter(memento -> memento.numberInSecond() == numberInSecond)
                        .toList());
    }

    /** Empty if it is not in the index. */
    public Optional<Memento> of(StoredRecord record) throws IOException {
        Capture capture = requireNonNull(record.capture());
        return inSecond(capture.key(), capture.timestamp()).stream()
                .filter(one -> one.record().equals(record))
                .findAny();
    }

    public Optional<Memento> nearest(String url, Instant time) throws IOException {
        return nearest(url, time, any -> true);
    }

    public Optional<Memento> nearest(String url, Instant time, Predicate<StoredRecord> usable) throws IOException {
        StoredRecord found = Iterators.find(index.closest(UrlKey.of(url), time), usable::test, null);
        return found == null
                ? Optional.empty()
                : best(
                        url,
                        inSecond(UrlKey.of(url), requireNonNull(found.capture()).timestamp()).stream()
                                .filter(memento -> usable.test(memento.record()))
                                .toList());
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

    public HttpStatusException notFound(String url) {
        return new HttpStatusException(
                HttpStatus.NOT_FOUND,
                "The collection \"" + index.holdings().name() + "\" has no capture of " + url + ".");
    }
}
