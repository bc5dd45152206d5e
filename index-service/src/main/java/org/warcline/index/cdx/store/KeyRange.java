package org.warcline.index.cdx.store;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.url.UrlPattern;

/**
 * A range of captures in the order of the index. A capture's position is its URL key, its timestamp, its submission and
 * its record number.
 *
 * @param first the start of the first position
 * @param last the start of the last
 * @param keyStart what every URL key begins with; the store holds only so much of a long one
 * @param onlyKey set if there is just this URL key, which one shard holds
 */
public record KeyRange(
        String first,
        String last,
        String keyStart,
        @Nullable String onlyKey) {
    public static KeyRange of(UrlPattern pattern) {
        return switch (pattern.kind()) {
            case EXACT -> exact(pattern.key());
            case PREFIX -> prefix(pattern.key());
            case DOMAIN -> domain(pattern.key());
        };
    }

    public static KeyRange exact(String urlKey) {
        String fitted = StoredRecord.fit(urlKey);
        return new KeyRange(fitted + " ", fitted + " ", "", fitted);
    }

    public static KeyRange prefix(String urlKeyStart) {
        String held = Ascii.truncate(urlKeyStart, StoredRecord.LONGEST_KEY, "");
        return new KeyRange(held, held, urlKeyStart, null);
    }

    public static KeyRange host(String urlKey) {
        return prefix(hostOf(urlKey) + ")");
    }

    /** A host and all below it. */
    public static KeyRange domain(String urlKey) {
        return new KeyRange(hostOf(urlKey) + ")", hostOf(urlKey) + ",", "", null);
    }

    /** From a key to the end. */
    public static KeyRange onwards(String urlKey) {
        return new KeyRange(urlKey, "", "", null);
    }

    private static String hostOf(String urlKey) {
        return urlKey.indexOf(')') < 0 ? urlKey : urlKey.substring(0, urlKey.indexOf(')'));
    }

    /** Leaves out what it cheaply can of the captures outside a period. */
    public KeyRange during(TimestampRange period) {
        return onlyKey == null ? this : new KeyRange(first + period.from(), last + period.to(), keyStart, onlyKey);
    }

    /** What is left from a position on, in either direction. */
    public KeyRange from(String position, boolean reverse) {
        return new KeyRange(reverse ? first : position, reverse ? position : last, keyStart, onlyKey);
    }

    public boolean contains(String position) {
        return position.compareTo(first) >= 0 && (position.startsWith(last) || position.compareTo(last) < 0);
    }

    public static String position(StoredRecord record) {
        Capture capture = requireNonNull(record.capture());
        return (record.abridged() ? capture.key() : StoredRecord.fit(capture.key())) + " " + capture.timestamp()
                + IndexKeys.identity(record);
    }
}
