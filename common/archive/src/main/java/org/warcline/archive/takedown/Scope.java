package org.warcline.archive.takedown;

import java.time.Duration;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.UrlPattern;

/** The captures of some URLs within some time, with their {@linkplain Companion companions}. */
public record Scope(UrlPattern pattern, String from, String to) {
    /** How long after a page a crawler may write its screenshots and texts. */
    private static final Duration COMPANIONS_WITHIN = Duration.ofMinutes(15);

    /** Whether the pattern matches a key, or the page that it wraps. */
    public boolean names(String urlKey) {
        if (pattern.matches(urlKey)) {
            return true;
        }
        String page = Companion.pageKey(null, urlKey);
        return page != null && pattern.matches(page);
    }

    public boolean covers(String urlKey, String timestamp) {
        return WarcDate.isWithin(timestamp, from, to) && names(urlKey);
    }

    /** Requests, metadata and continuations have their capture's URL, and its date or nearly. */
    public boolean covers(Facts record) {
        UrlAndTime address = UrlAndTime.of(record);
        return address != null && covers(address.key(), address.timestamp());
    }

    /**
     * Whether it is a companion from just after the period. It then belongs to a capture within that, unless its page
     * was captured again in between.
     */
    public boolean isTrailedBy(UrlAndTime record) {
        String page = to.isEmpty() ? null : record.pageKey();
        return page != null && pattern.matches(page) && isJustAfter(record.timestamp());
    }

    /** Whether a time is after the period, but near enough for a companion of a capture in it. */
    public boolean isJustAfter(String timestamp) {
        return !WarcDate.isWithin(timestamp, "", to)
                && WarcDate.instant(timestamp)
                        .filter(time -> WarcDate.isWithin(WarcDate.timestamp(time.minus(COMPANIONS_WITHIN)), "", to))
                        .isPresent();
    }

    /** What a block hides. It has only the record to go by, so in doubt it hides a companion. */
    public boolean mayInclude(UrlAndTime record) {
        return covers(record.key(), record.timestamp()) || isTrailedBy(record);
    }
}
