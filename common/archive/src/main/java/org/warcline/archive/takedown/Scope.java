package org.warcline.archive.takedown;

import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.UrlKey;
import org.warcline.warc.url.UrlPattern;

/** The captures of some URLs within some time. */
public record Scope(UrlPattern pattern, String from, String to) {
    public boolean covers(String urlKey, String timestamp) {
        return pattern.matches(urlKey) && WarcDate.isWithin(timestamp, from, to);
    }

    /** Requests, metadata and continuations have their capture's URL, and its date or nearly. */
    public boolean covers(Facts record) {
        Capture capture = record.capture();
        if (capture != null) {
            return covers(capture.key(), capture.timestamp());
        }
        return record.url() != null
                && !record.type().equals("warcinfo")
                && covers(
                        UrlKey.of(record.url()),
                        WarcDate.timestamp(record.date()).orElse(WarcDate.EPOCH));
    }
}
