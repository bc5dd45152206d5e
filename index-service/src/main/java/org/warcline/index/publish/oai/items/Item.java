package org.warcline.index.publish.oai.items;

import com.google.common.collect.Comparators;
import com.google.common.collect.Sets;
import java.time.Instant;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.WarcDate;

/**
 * OAI-PMH's word for something that has a catalogue record: a collection, a host's home page, or a URL that a curator has described.
 *
 * @param id a UUID that tells nothing of the URL
 * @param urlKey empty for the collection. Null once all its captures are erased or withdrawn
 * @param datestamp when its record last changed
 * @param nextLapse when an embargo or an expiry may next change it
 * @param audiences who has been able to see it, as {@link AudienceNames} names them
 */
public record Item(
        String id,
        @Nullable String urlKey,
        String datestamp,
        @Nullable String nextLapse,
        Set<String> audiences) {
    static final String COLLECTION = "";
    private static final Pattern HOME_PAGE = Pattern.compile("[^/()]{1,300}\\)/");

    static Item unseen(String id, @Nullable String urlKey) {
        return new Item(id, urlKey, Instant.EPOCH.toString(), null, Set.of());
    }

    public boolean ofCollection() {
        return COLLECTION.equals(urlKey);
    }

    /** Every crawl meets hosts that answer only with errors, and those are no sites. */
    public static boolean showsSite(@Nullable String url, Capture capture) {
        return capture.key().endsWith(")/")
                && HOME_PAGE.matcher(capture.key()).matches()
                && Response.isWebUrl(url)
                && (capture.status() == null || capture.status() < 400);
    }

    /** A datestamp never goes back. */
    Item changedAt(Instant time) {
        String stamp = WarcDate.of(time);
        return new Item(id, urlKey, Comparators.max(datestamp, stamp), nextLapse, audiences);
    }

    Item lapsingAt(@Nullable Instant time) {
        return new Item(id, urlKey, datestamp, time == null ? null : WarcDate.of(time), audiences);
    }

    Item seenBy(Set<String> more) {
        return new Item(id, urlKey, datestamp, nextLapse, Set.copyOf(Sets.union(audiences, more)));
    }

    Item withKey(@Nullable String key) {
        return new Item(id, key, datestamp, nextLapse, audiences);
    }

    /** Items are listed in the order of this. */
    public String position() {
        return datestamp + " " + id;
    }
}
