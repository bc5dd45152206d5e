package org.warcline.index.export;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterators;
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
import org.warcline.archive.copy.Located;
import org.warcline.archive.takedown.Scope;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.link.Payloads;
import org.warcline.index.link.Revisits;
import org.warcline.index.search.Phrases;
import org.warcline.index.search.Search;
import org.warcline.index.store.CdxIndex;
import org.warcline.index.store.Period;
import org.warcline.service.http.Parameters;
import org.warcline.warc.url.UrlPattern;

/** The captures that an export is to hold. Every condition that is given must hold. */
final class Selection {
    private static final Set<String> KNOWN = Set.of("url", "from", "to", "type", "q", "format");

    private final CdxIndex index;
    private final SortedMap<String, BitSet> ordinals = new TreeMap<>();

    /** @param listed more URLs and patterns than the parameters have */
    Selection(CdxIndex index, Parameters parameters, List<String> listed, Search search) throws IOException {
        this.index = index;
        Period period = Period.of(parameters.only(KNOWN));
        List<UrlPattern> patterns = Stream.concat(parameters.all("url").stream(), listed.stream())
                .map(UrlPattern::of)
                .toList();
        List<String> types = parameters.all("type").stream()
                .map(type -> Ascii.toLowerCase(type.strip()))
                .toList();
        Set<String> payloads = parameters.text("q") == null
                ? null
                : search.payloads(
                        index.holdings(),
                        parameters
                                .value("q", Phrases::parse, "from 1 to 32 words or phrases")
                                .orElseThrow());
        Consumer<StoredRecord> offer = record -> {
            if (period.contains(requireNonNull(record.capture()).timestamp())
                    && (types.isEmpty() || isOf(types, record))) {
                ordinals.computeIfAbsent(record.submission(), any -> new BitSet())
                        .set((int) record.ordinal());
            }
        };
        if (payloads != null) {
            Predicate<StoredRecord> named = record -> patterns.isEmpty()
                    || patterns.stream()
                            .anyMatch(pattern -> pattern.matches(
                                    requireNonNull(record.capture()).key()));
            payloads.forEach(sha256 -> Iterators.filter(
                            new Payloads(index).captures(sha256, position -> true), named::test)
                    .forEachRemaining(offer));
        } else {
            (patterns.isEmpty() ? List.of(UrlPattern.of("*")) : patterns)
                    .forEach(pattern -> index.in(new Scope(pattern, period.from(), period.to()))
                            .forEachRemaining(offer));
        }
    }

    private boolean isOf(List<String> types, StoredRecord record) {
        String type = Ascii.toLowerCase(mediaType(record));
        return types.contains(type) || types.contains(type.replaceFirst("/.*", "/*"));
    }

    /** The index has none for a revisit, but the record table does for ours. */
    private String mediaType(StoredRecord record) {
        StoredRecord typed = new Revisits(index).original(record).orElse(record);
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
