package org.warcline.index.console.reader;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.lookup.BlockedCaptureException;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.query.CdxLine;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.warc.url.TypedUrl;
import org.warcline.warc.url.UrlPattern;

/**
 * One page of captures.
 *
 * @param years for one URL, how many captures each year has
 * @param next the position at which the next page begins
 * @param mayLackBlocked whether a curator is reading it, from whom some block hides captures
 */
public record TimelinePage(
        List<CdxLine> lines,
        SortedMap<String, Long> years,
        boolean isPrefix,
        @Nullable String next,
        boolean mayLackBlocked) {
    private static final int PAGE = 100;

    /** A URL that ends in * stands for all that begin so. */
    static TimelinePage of(CdxIndex index, String url, TimestampRange period, @Nullable String position)
            throws IOException {
        UrlPattern pattern = ParameterParser.pattern("url", url);
        boolean isPrefix = pattern.kind() != UrlPattern.Kind.EXACT;
        KeyRange all = KeyRange.of(pattern);
        KeyRange range = all.during(period);
        List<StoredRecord> page = ImmutableList.copyOf(Iterators.limit(
                index.scan(
                        position != null && range.contains(position) ? range.from(position, !isPrefix) : range,
                        !isPrefix),
                PAGE + 1));
        SortedMap<String, Long> years = new TreeMap<>();
        if (!isPrefix) {
            index.scan(all, false)
                    .forEachRemaining(record -> years.merge(
                            requireNonNull(record.capture()).timestamp().substring(0, 4), 1L, Long::sum));
        }
        boolean isCurator = Caller.current().may(Rights.CURATE, index.holdings());
        if (isCurator
                && !isPrefix
                && years.isEmpty()
                && new MementoFinder(index).notFound(TypedUrl.complete(url)) instanceof BlockedCaptureException why) {
            throw why;
        }
        return new TimelinePage(
                page.stream()
                        .limit(PAGE)
                        .map(record -> CdxLine.of(index, record))
                        .toList(),
                years,
                isPrefix,
                page.size() > PAGE ? KeyRange.position(page.get(PAGE)) : null,
                isCurator && !index.visibility().takedowns().blocks().isEmpty());
    }
}
