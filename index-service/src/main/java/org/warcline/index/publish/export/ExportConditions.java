package org.warcline.index.publish.export;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ServedType;
import org.warcline.index.cdx.lookup.CapturesByPayload;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.search.SearchService;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.warc.url.UrlPattern;

/** Finds the records that meet every condition of an export. */
final class ExportConditions {
    private final CdxIndex index;
    private final Scope during;
    private final List<Scope> scopes;
    private final List<String> types;
    private final @Nullable SearchTerms words;

    /** @param listed more URLs and patterns than the parameters have */
    ExportConditions(CdxIndex index, ExportParameters parameters, List<String> listed) {
        TimestampRange period = TimestampRange.parseTyped(parameters.from(), parameters.to());
        this.index = index;
        this.during = new Scope(UrlPattern.of("*"), period.from(), period.to());
        List<Scope> named = Stream.concat(parameters.patterns().stream(), listed.stream())
                .map(text -> new Scope(ParameterParser.pattern("url", text), period.from(), period.to()))
                .toList();
        this.scopes = named.isEmpty() ? List.of(during) : named;
        this.types = parameters.type().stream()
                .map(type -> Ascii.toLowerCase(type.strip()))
                .toList();
        this.words = parameters.q() == null
                ? null
                : ParameterParser.valid("q", SearchTerms.parse(parameters.q()), "from 1 to 32 words or phrases");
    }

    /** They are found as they are asked for. One that several patterns name comes several times. */
    Iterator<StoredRecord> matching(SearchService search) throws IOException {
        Iterator<StoredRecord> candidates = words != null
                ? withPayloads(search.payloads(index.holdings(), words))
                : Iterators.concat(index.in(scopes), types.isEmpty() ? standalone() : Collections.emptyIterator());
        return Iterators.filter(
                candidates,
                record -> isInPeriod(UrlAndTime.of(record.url(), requireNonNull(record.capture())))
                        && (types.isEmpty() || hasWantedType(record)));
    }

    private Iterator<StoredRecord> withPayloads(Set<String> payloads) {
        return Iterators.filter(
                Iterators.concat(Iterators.transform(
                        payloads.iterator(), sha256 -> new CapturesByPayload(index).captures(sha256))),
                record -> scopes.stream()
                        .anyMatch(scope ->
                                scope.names(requireNonNull(record.capture()).key())));
    }

    /** Each part of the index is read once, however many patterns may name a record in it. */
    private Iterator<StoredRecord> standalone() {
        Map<String, List<Scope>> byStart =
                scopes.stream().collect(Collectors.groupingBy(scope -> keyStart(scope.pattern())));
        return Iterators.concat(Iterators.transform(
                byStart.entrySet().iterator(),
                part -> Iterators.filter(
                        index.standalone(part.getKey()),
                        record -> part.getValue().stream()
                                .anyMatch(scope -> scope.names(
                                        requireNonNull(record.capture()).key())))));
    }

    /** A companion is filed under its page, so a pattern that may name one itself needs a look at all. */
    private static String keyStart(UrlPattern pattern) {
        return pattern.kind() == UrlPattern.Kind.DOMAIN || pattern.path().contains(")") ? pattern.path() : "";
    }

    /** A companion from just after the period counts too, unless its page was captured again before it. */
    boolean isInPeriod(UrlAndTime record) {
        if (!during.isTrailedBy(record)) {
            return during.covers(record.key(), record.timestamp());
        }
        KeyRange untilThen =
                KeyRange.exact(requireNonNull(record.pageKey())).during(new TimestampRange("", record.timestamp()));
        return Streams.stream(index.scan(untilThen, true))
                .map(page -> UrlAndTime.of(page.url(), requireNonNull(page.capture())))
                .filter(page -> page.pageKey() == null)
                .limit(1)
                .anyMatch(page -> during.covers(page.key(), page.timestamp()));
    }

    /** Whether it asks for no more than URLs and a period. */
    boolean needsNoPayload() {
        return words == null && types.isEmpty();
    }

    List<Scope> scopes() {
        return scopes;
    }

    private boolean hasWantedType(StoredRecord record) {
        String type = Ascii.toLowerCase(mediaType(record));
        return types.contains(type) || types.contains(type.replaceFirst("/.*", "/*"));
    }

    /** The index has none for a revisit, but the record table does for ours. */
    private String mediaType(StoredRecord record) {
        StoredRecord typed = new RevisitResolver(index).original(record).orElse(record);
        return typed.isOurRevisit()
                ? ServedType.inRecordTable(index, typed)
                : requireNonNull(typed.capture()).mime();
    }
}
