package org.warcline.index.search;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.index.search.text.CaptureSource;
import org.warcline.index.search.text.Condition;
import org.warcline.index.search.text.SearchField;
import org.warcline.index.search.text.TextReader;
import org.warcline.index.search.text.TextSource;

/**
 * What the text index has for a search.
 *
 * @param counts null unless they were asked for
 */
public record TextMatches(
        long total, List<Match> page, @Nullable Counts counts) {
    static final int CAPTURES_SHOWN = 20;
    private static final int VALUES_COUNTED = 20;
    private static final int MOST_YEARS = 200;

    /** @param captures the earliest that pass the filters, and one more than is shown if there are more */
    public record Match(TextSource payload, List<CaptureSource> captures) {}

    /** Each number is the total that the search would have with that value as a further filter. */
    public record Counts(List<Count> year, List<Count> host, List<Count> format, List<Count> language) {}

    public record Count(String value, long count) {}

    public static TextMatches find(TextReader reader, TextQuery query) throws IOException {
        SearchQuery asked = query.asked();
        Condition captures = query.captures();
        TextReader.Page page = reader.rank(query.payloads(), asked.terms().wanted(), asked.offset(), asked.limit());
        ListMultimap<String, String> earliest =
                reader.earliest(captures, Lists.transform(page.payloads(), TextReader.Ranked::id), CAPTURES_SHOWN + 1);
        List<Match> matches = new ArrayList<>();
        for (TextReader.Ranked payload : page.payloads()) {
            matches.add(new Match(TextSource.parse(payload.source()), parse(earliest.get(payload.id()))));
        }
        return new TextMatches(page.total(), matches, asked.counts() ? count(reader, query) : null);
    }

    private static List<CaptureSource> parse(List<String> sources) throws IOException {
        List<CaptureSource> captures = new ArrayList<>();
        for (String source : sources) {
            // An annotation may be about no capture.
            if (!source.isEmpty()) {
                captures.add(CaptureSource.parse(source));
            }
        }
        captures.sort(Comparator.comparing(CaptureSource::timestamp)
                .thenComparing(CaptureSource::submission)
                .thenComparingLong(CaptureSource::ordinal));
        return captures;
    }

    /** The hosts are those with the most captures. Each is counted with those below it, as the filter takes it. */
    private static Counts count(TextReader reader, TextQuery query) throws IOException {
        Condition captures = query.captures();
        Set<String> years =
                reader.countDocuments(captures, SearchField.YEAR, MOST_YEARS).keySet();
        Set<String> hosts = reader.countDocuments(captures, SearchField.HOST, VALUES_COUNTED)
                .keySet();
        Comparator<Count> byValue = Comparator.comparing(Count::value);
        Comparator<Count> mostFirst =
                Comparator.comparingLong(Count::count).reversed().thenComparing(byValue);
        return new Counts(
                sorted(reader.countPayloads(captures, SearchField.YEAR, years), byValue),
                sorted(reader.countPayloads(captures, SearchField.DOMAIN, hosts), mostFirst),
                sorted(reader.countDocuments(query.payloads(), SearchField.FORMAT, VALUES_COUNTED), mostFirst),
                sorted(reader.countDocuments(query.payloads(), SearchField.LANGUAGE, VALUES_COUNTED), mostFirst));
    }

    private static List<Count> sorted(Map<String, Long> counts, Comparator<Count> order) {
        return counts.entrySet().stream()
                .map(one -> new Count(one.getKey(), one.getValue()))
                .sorted(order)
                .toList();
    }
}
