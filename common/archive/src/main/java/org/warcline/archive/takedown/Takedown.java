package org.warcline.archive.takedown;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.url.TypedUrl;
import org.warcline.warc.url.UrlPattern;

/**
 * An order about the captures of some URLs, as a log entry holds it.
 *
 * @param url a pattern
 * @param from the start of the first timestamp, or empty; likewise {@code to}
 * @param finishes for {@link #ERASED}, the entry that ordered the erasure
 * @param contents for {@link #ERASED}, the uncompressed SHA-256 of each submission that lost records
 * @param companions for {@link #ERASED}, whether the erasure took the pages' companions too. The first release did not
 */
public record Takedown(
        String action,
        String url,
        String from,
        String to,
        String reason,
        String by,
        @Nullable Long finishes,
        @Nullable List<String> contents,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean companions) {
    public static final String BLOCK = "block";
    public static final String UNBLOCK = "unblock";
    public static final String ERASE = "erase";
    public static final String ERASED = "erased";

    public Takedown(
            String action,
            String url,
            String from,
            String to,
            String reason,
            String by,
            @Nullable Long finishes,
            @Nullable List<String> contents) {
        this(action, url, from, to, reason, by, finishes, contents, false);
    }

    public Scope scope() {
        return new Scope(UrlPattern.of(url), from, to);
    }

    /** The entry that says that this erasure, ordered in another, has been carried out. */
    public Takedown finished(long order, List<String> lostContents) {
        return new Takedown(ERASED, url, from, to, reason, by, order, lostContents, true);
    }

    /** The first release took the host of {@code host:port} for a scheme, so that the pattern matched nothing. */
    boolean wasMisread() {
        return !TypedUrl.complete(url).equals(url);
    }

    /** An unblock that was misread lifted only a block that was too, and must not lift more when it is read again. */
    boolean lifts(Takedown block) {
        return scope().equals(block.scope()) && wasMisread() == block.wasMisread();
    }
}
