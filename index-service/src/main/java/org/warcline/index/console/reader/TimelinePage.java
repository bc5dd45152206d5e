package org.warcline.index.console.reader;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.capture.MementoRequestResolver;
import org.warcline.index.cdx.capture.ServedType;
import org.warcline.index.cdx.lookup.BlockedCaptureException;
import org.warcline.index.cdx.lookup.CdxIndex;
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
 * @param widenedTo the pattern that is listed, if the URL that was asked for has no capture
 * @param next the position at which the next page begins
 * @param mayLackBlocked whether a curator is reading it, from whom some block hides captures
 */
public record TimelinePage(
        List<Entry> entries,
        SortedMap<String, Long> years,
        boolean isPrefix,
        @Nullable String widenedTo,
        @Nullable String next,
        boolean mayLackBlocked) {
    private static final Pattern HOST_START = Pattern.compile("(?:https?://)?(?:www\\.)?([\\w.-]+)\\*");

    /** @param type that of its payload. Null for a revisit whose original is missing */
    public record Entry(Memento memento, @Nullable String type) {}

    /** A URL that ends in * stands for all that begin so. */
    static TimelinePage of(CdxIndex index, String url, TimestampRange period, @Nullable String position)
            throws IOException {
        UrlPattern pattern = ParameterParser.pattern("url", url);
        boolean isCurator = Caller.current().may(Rights.CURATE, index.holdings());
        SortedMap<String, Long> years =
                pattern.kind() == UrlPattern.Kind.EXACT ? years(index, pattern) : new TreeMap<>();
        String listed = url;
        if (pattern.kind() == UrlPattern.Kind.EXACT && years.isEmpty()) {
            if (isCurator
                    && new MementoRequestResolver(index).notFound(TypedUrl.complete(url))
                            instanceof BlockedCaptureException why) {
                throw why;
            }
            listed = widened(index, url);
        }
        CaptureListing listing = listing(index, listed, period, position);
        List<Entry> entries = new ArrayList<>();
        for (StoredRecord record : listing.records()) {
            entries.add(new Entry(
                    new MementoFinder(index).of(record).orElse(new Memento(record, 1)),
                    ServedType.indexed(index, record).orElse(null)));
        }
        return new TimelinePage(
                entries,
                years,
                years.isEmpty(),
                listed.equals(url) || listing.isEmpty() ? null : listed,
                listing.next(),
                isCurator
                        && index.visibility().takedowns().blocks().stream()
                                .anyMatch(block -> !block.takedown().isOfAttachments()));
    }

    private static SortedMap<String, Long> years(CdxIndex index, UrlPattern pattern) {
        SortedMap<String, Long> years = new TreeMap<>();
        index.scan(KeyRange.of(pattern), false)
                .forEachRemaining(record ->
                        years.merge(requireNonNull(record.capture()).timestamp().substring(0, 4), 1L, Long::sum));
        return years;
    }

    /** What lies below a URL or, for a host that has nothing, the hosts below that. */
    private static String widened(CdxIndex index, String url) {
        String below = url.contains("?") ? url : url.replaceFirst("/?$", "/*");
        String host = url.replaceFirst("^https?://", "").replaceFirst("/$", "");
        return host.matches("[\\w.-]+") && !hasAny(index, below) ? "*." + host : below;
    }

    private static CaptureListing listing(
            CdxIndex index, String url, TimestampRange period, @Nullable String position) {
        Matcher hostStart = HOST_START.matcher(Ascii.toLowerCase(url));
        return hostStart.matches() && !hasAny(index, url)
                ? CaptureListing.ofHostsStarting(index, hostStart.group(1), period, position)
                : CaptureListing.of(index, UrlPattern.of(url), period, position);
    }

    private static boolean hasAny(CdxIndex index, String pattern) {
        return index.scan(KeyRange.of(UrlPattern.of(pattern)), false).hasNext();
    }
}
