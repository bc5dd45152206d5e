package org.warcline.archive.takedown;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.url.UrlPattern;

/**
 * An order about the captures of some URLs, as a log entry holds it.
 *
 * @param url a pattern
 * @param from the start of the first timestamp, or empty; likewise {@code to}
 * @param finishes for {@link #ERASED}, the entry that ordered the erasure
 * @param contents for {@link #ERASED}, the uncompressed SHA-256 of each submission that lost records
 */
public record Takedown(
        String action,
        String url,
        String from,
        String to,
        String reason,
        String by,
        @Nullable Long finishes,
        @Nullable List<String> contents) {
    public static final String BLOCK = "block";
    public static final String UNBLOCK = "unblock";
    public static final String ERASE = "erase";
    public static final String ERASED = "erased";

    public Scope scope() {
        return new Scope(UrlPattern.of(url), from, to);
    }
}
