package org.warcline.index.publish.oai.record;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.IndexedRecords;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.console.page.TemplateFormat;
import org.warcline.index.publish.oai.items.Item;
import org.warcline.index.publish.oai.items.ItemStore;
import org.warcline.index.urls.ArchiveUrls;
import org.warcline.warc.url.Iri;

/**
 * Makes the records of one collection's items. Whatever the items say, the caller's own view of the index decides what is shown.
 *
 * @param index as the caller sees it
 * @param base the start of links to this deployment
 */
public record CatalogRecordBuilder(
        CdxIndex index,
        ItemStore store,
        String base,
        @Nullable String identifierPattern) {
    /** A site whose latest captures are errors or redirects gets its title from an earlier one. */
    private static final int MOST_TRIED_FOR_TITLE = 50;

    private Holdings holdings() {
        return index.holdings();
    }

    /** It reads nothing from the archive. */
    public boolean shows(Item item) throws IOException {
        if (item.ofCollection()) {
            return !index.visibility().takedowns().submissions().isCollectionDeleted();
        }
        return captures(item, false)
                        .anyMatch(capture -> Item.showsSite(capture.url(), requireNonNull(capture.capture())))
                || (captures(item, false).findAny().isPresent()
                        && !annotations(item).isEmpty());
    }

    /** Empty if the caller may not see it. */
    public Optional<CatalogRecord> of(Item item) throws IOException {
        return !shows(item) ? Optional.empty() : item.ofCollection() ? Optional.of(ofCollection(item)) : ofUrl(item);
    }

    /** The captures that the caller sees, by time. */
    public Stream<StoredRecord> captures(Item item, boolean reverse) {
        if (item.urlKey() == null) {
            return Stream.empty();
        }
        return Streams.stream(index.scan(KeyRange.exact(item.urlKey()), reverse));
    }

    private CatalogRecord ofCollection(Item item) throws IOException {
        SortedMap<String, List<String>> terms = described(store.catalog().annotations(null, null));
        terms.putIfAbsent(
                "title",
                List.of(requireNonNullElse(
                        holdings().rules().settings().title(), holdings().name())));
        addLicence(terms);
        String embargoed = Strings.nullToEmpty(index.visibility().takedowns().embargoedFrom());
        Optional<String> last = firstShown(store.samples(embargoed, true));
        CatalogRecord.Period period = last.flatMap(
                        end -> firstShown(store.samples("", false)).map(start -> CatalogRecord.Period.of(start, end)))
                .orElse(null);
        return new CatalogRecord(
                item.id(),
                Instant.parse(item.datestamp()),
                terms,
                period,
                null,
                ArchiveUrls.citeAs(base, identifierPattern, holdings().name()));
    }

    private Optional<String> firstShown(Stream<ItemStore.Sighting> samples) {
        HiddenRecords hidden = new HiddenRecords(holdings(), index.visibility().takedowns());
        return samples.filter(sample -> index.visibility().lists(sample.submission())
                        && !hidden.include(sample.submission(), sample.address()))
                .map(sample -> sample.address().timestamp())
                .findFirst();
    }

    private Optional<CatalogRecord> ofUrl(Item item) throws IOException {
        StoredRecord first = captures(item, false).findFirst().orElse(null);
        List<StoredRecord> latest =
                captures(item, true).limit(MOST_TRIED_FOR_TITLE).toList();
        if (first == null || latest.isEmpty()) {
            return Optional.empty();
        }
        StoredRecord page = latest.stream()
                .filter(capture ->
                        Objects.equals(requireNonNull(capture.capture()).status(), 200))
                .findFirst()
                .orElse(latest.get(0));
        String url = requireNonNull(page.url());
        JsonNode details = details(page);
        SortedMap<String, List<String>> terms = described(annotations(item));
        terms.putIfAbsent("title", List.of(details.path("title").asText(url)));
        if (details.has("language")) {
            terms.putIfAbsent("language", List.of(details.get("language").asText()));
        }
        Map<String, List<String>> ofCollection = described(store.catalog().annotations(null, null));
        Maps.filterKeys(ofCollection, Set.of("creator", "rights")::contains)
                .forEach((term, values) -> terms.putIfAbsent(term, values));
        addLicence(terms);
        terms.putIfAbsent(
                "isPartOf",
                List.of(ArchiveUrls.citeAs(base, identifierPattern, holdings().name())));
        return Optional.of(new CatalogRecord(
                item.id(),
                Instant.parse(item.datestamp()),
                terms,
                CatalogRecord.Period.of(
                        requireNonNull(first.capture()).timestamp(),
                        requireNonNull(latest.get(0).capture()).timestamp()),
                Iri.of(url),
                base + TemplateFormat.timelineOf(holdings().name(), url)));
    }

    /** The title of an error page or a redirect is not the site's. */
    private JsonNode details(StoredRecord page) throws IOException {
        Integer status = requireNonNull(page.capture()).status();
        StoredRecord full = status != null && status != 200
                ? null
                : IndexedRecords.fullRecord(index, page).orElse(null);
        return new DerivedRecordReader(holdings())
                .description(full == null ? List.of() : index.derived().of(full.submission(), full.ordinal()));
    }

    private void addLicence(Map<String, List<String>> terms) throws IOException {
        Optional.ofNullable(holdings().rules().settings().licence())
                .ifPresent(licence -> terms.put("license", List.of(licence)));
    }

    /** Those of the captures that the caller sees, the oldest first. */
    private List<Annotation> annotations(Item item) throws IOException {
        Takedowns takedowns = index.visibility().takedowns();
        HiddenRecords hidden = new HiddenRecords(holdings(), takedowns);
        List<Annotation> all = new ArrayList<>();
        for (About about : store.described(item.id()).toList()) {
            if (!takedowns.submissions().withdrawing().contains(about.submission()) && !hidden.include(about)) {
                all.addAll(store.catalog().annotations(about.submission(), about.ordinal()));
            }
        }
        all.sort(Comparator.comparing(Annotation::at));
        return all;
    }

    /** Each value once, and of the titles only the latest. */
    static SortedMap<String, List<String>> described(List<Annotation> annotations) {
        SortedMap<String, List<String>> terms = new TreeMap<>();
        annotations.forEach(annotation -> annotation
                .terms()
                .forEach((term, values) -> terms.merge(
                        term,
                        values,
                        (earlier, later) -> term.equals("title")
                                ? later
                                : Stream.concat(earlier.stream(), later.stream())
                                        .distinct()
                                        .toList())));
        terms.computeIfPresent("title", (term, titles) -> List.of(titles.get(titles.size() - 1)));
        return terms;
    }
}
