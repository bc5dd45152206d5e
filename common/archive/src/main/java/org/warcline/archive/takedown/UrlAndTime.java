package org.warcline.archive.takedown;

import org.jspecify.annotations.Nullable;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.UrlKey;

/** The URL and the time of a record, which are all that a takedown goes by. */
public record UrlAndTime(@Nullable String url, String key, String timestamp) {
    public static UrlAndTime of(String url, String timestamp) {
        return new UrlAndTime(url, UrlKey.of(url), timestamp);
    }

    public static UrlAndTime of(@Nullable String url, Capture capture) {
        return new UrlAndTime(url, capture.key(), capture.timestamp());
    }

    /** Null for a record that is about no URL. */
    public static @Nullable UrlAndTime of(Facts record) {
        if (record.capture() != null) {
            return of(record.url(), record.capture());
        }
        return record.url() == null || record.type().equals("warcinfo")
                ? null
                : of(record.url(), WarcDate.timestamp(record.date()).orElse(WarcDate.EPOCH));
    }

    /** Null unless it is a {@link Companion}. */
    public @Nullable String pageKey() {
        return Companion.pageKey(url, key);
    }
}
