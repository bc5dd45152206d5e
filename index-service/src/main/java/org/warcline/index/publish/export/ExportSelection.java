package org.warcline.index.publish.export;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.copy.Located;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CapturesByPayload;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.search.SearchService;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.warc.url.UrlPattern;

/** The captures that an export is to hold. Every condition that is given must hold. */
final class ExportSelection {

    private final CdxIndex index;
    private final Scope during;
    private final SortedMap<String, BitSet> ordinals = new TreeMap<>();

    /** @param listed more URLs and patterns than the parameters have */
    ExportSelection(CdxIndex index, ExportParameters parameters, List<String> listed, SearchService search)
            throws IOException {
        this.index = index;
        TimestampRange period = TimestampRange.parseTyped(parameters.from(), parameters.to());
        this.during = new Scope(UrlPattern.of("*"), period.from(), period.to());
        List<UrlPattern> patterns = Stream.concat(parameters.patterns().stream(), listed.stream())
                .map(text -> ParameterParser.pattern("url", text))
                .toList();
        List<String> types = parameters.type().stream()
                .map(type -> Ascii.toLowerCase(type.strip()))
                .toList();
        Set<String> payloads = parameters.q() == null
                ? null
                : search.payloads(
                        index.holdings(),
                        ParameterParser.valid("q", SearchTerms.parse(parameters.q()), "from 1 to 32 words or phrases"));
        Consumer<StoredRecord> offer = record -> {
            if (isInPeriod(UrlAndTime.of(record.url(), requireNonNull(record.capture())))
                    && (types.isEmpty() || isOf(types, record))) {
                ordinals.computeIfAbsent(record.submission(), any -> new BitSet())
                        .set((int) record.ordinal());
            }
        };
        List<Scope> scopes = patterns.isEmpty()
                ? List.of(during)
                : patterns.stream()
                        .map(pattern -> new Scope(pattern, period.from(), period.to()))
                        .toList();
        if (payloads != null) {
            Predicate<StoredRecord> named = record -> scopes.stream()
                    .anyMatch(scope ->
                            scope.names(requireNonNull(record.capture()).key()));
            payloads.forEach(sha256 -> Iterators.filter(
                            new CapturesByPayload(index).captures(sha256, position -> true), named::test)
                    .forEachRemaining(offer));
        } else {
            index.in(scopes).forEachRemaining(offer);
            if (types.isEmpty()) {
                scopes.forEach(scope -> Iterators.filter(
                                index.standalone(keyStart(scope.pattern())),
                                record -> scope.names(
                                        requireNonNull(record.capture()).key()))
                        .forEachRemaining(offer));
            }
        }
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

    private boolean isOf(List<String> types, StoredRecord record) {
        String type = Ascii.toLowerCase(mediaType(record));
        return types.contains(type) || types.contains(type.replaceFirst("/.*", "/*"));
    }

    /** The index has none for a revisit, but the record table does for ours. */
    private String mediaType(StoredRecord record) {
        StoredRecord typed = new RevisitResolver(index).original(record).orElse(record);
        try {
            return requireNonNull(
                            typed.isOurRevisit()
                                    ? Located.find(index.holdings(), typed.submission(), typed.ordinal())
                                            .row()
                                            .facts()
                                            .capture()
                                    : typed.capture())
                    .mime();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Set<String> submissions() {
        return ordinals.keySet();
    }

    boolean has(String submission, long ordinal) {
        BitSet chosen = ordinals.get(submission);
        return chosen != null && chosen.get((int) ordinal);
    }
}
