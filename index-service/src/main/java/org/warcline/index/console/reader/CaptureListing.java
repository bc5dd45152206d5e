package org.warcline.index.console.reader;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.url.UrlPattern;

/**
 * One page of the captures that a pattern names. Finding it looks at a bounded number of others, so a page can end early.
 *
 * @param next the position at which the next page begins
 */
record CaptureListing(List<StoredRecord> records, @Nullable String next) {
    private static final int PAGE = 100;
    private static final int MOST_LOOKED_AT = 50_000;

    /** After so many captures in a row of hosts that are not wanted, it is cheaper to begin again at the next host. */
    private static final int PASSED_BEFORE_JUMP = 50;

    /** The captures of one URL come latest first, and all others by URL key. */
    static CaptureListing of(CdxIndex index, UrlPattern pattern, TimestampRange period, @Nullable String position) {
        boolean isExact = pattern.kind() == UrlPattern.Kind.EXACT;
        KeyRange range = isExact ? KeyRange.of(pattern).during(period) : KeyRange.prefix(pattern.path());
        return new Search(index, range, isExact, key -> isExact || pattern.matches(key), any -> true)
                .page(period, position);
    }

    /** The captures of the hosts whose names begin with some letters. Their keys begin with the other end. */
    static CaptureListing ofHostsStarting(
            CdxIndex index, String start, TimestampRange period, @Nullable String position) {
        Predicate<String> isWanted = key -> key.contains(")") && hostOf(key).startsWith(start);
        return new Search(index, KeyRange.prefix(""), false, isWanted, isWanted).page(period, position);
    }

    private static String hostOf(String urlKey) {
        return String.join(".", Lists.reverse(Splitter.on(',').splitToList(urlKey.replaceFirst("(?s)[:)].*", ""))));
    }

    boolean isEmpty() {
        return records.isEmpty() && next == null;
    }

    private record Search(
            CdxIndex index, KeyRange range, boolean reverse, Predicate<String> wantsKey, Predicate<String> wantsHost) {
        CaptureListing page(TimestampRange period, @Nullable String position) {
            Iterator<StoredRecord> captures = index.scan(
                    position != null && range.contains(position) ? range.from(position, reverse) : range, reverse);
            List<StoredRecord> found = new ArrayList<>();
            for (int lookedAt = 0, passed = 0; captures.hasNext(); lookedAt++) {
                StoredRecord record = captures.next();
                Capture capture = requireNonNull(record.capture());
                boolean isWanted = wantsKey.test(capture.key()) && period.contains(capture.timestamp());
                if ((isWanted && found.size() == PAGE) || lookedAt == MOST_LOOKED_AT) {
                    return new CaptureListing(found, KeyRange.position(record));
                }
                if (isWanted) {
                    found.add(record);
                }
                passed = wantsHost.test(capture.key()) ? 0 : passed + 1;
                if (passed >= PASSED_BEFORE_JUMP && capture.key().contains(")")) {
                    // A star sorts directly after the bracket that ends a host.
                    captures = index.scan(KeyRange.onwards(capture.key().replaceFirst("(?s)\\).*", "*")), false);
                    passed = 0;
                }
            }
            return new CaptureListing(found, null);
        }
    }
}
