package org.warcline.index.publish.websub;

import java.net.URI;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.AllowedUrls;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Register;
import org.warcline.platform.security.AccessLevel;

/**
 * A WebSub subscription to a collection's changes. It is stored as JSON once the subscriber has confirmed it.
 *
 * @param base what the links in its notifications begin with
 * @param clearance the access level of the token with which it was made
 * @param cursor the last log entry that it has been told of
 */
record Subscription(
        String callback, @Nullable String secret, String base, AccessLevel clearance, String expires, long cursor)
        implements Versioned {
    static final String FOLDER = ArchiveLayout.SUBSCRIPTIONS;

    static Register<Subscription> of(Holdings holdings, String callback) {
        return Register.of(holdings.store(), FOLDER, callback, Subscription.class);
    }

    boolean hasExpired(Instant now) {
        return Instant.parse(expires).isBefore(now);
    }

    Subscription at(long entry) {
        return new Subscription(callback, secret, base, clearance, expires, entry);
    }

    @Override
    public String toString() {
        return AllowedUrls.origin(URI.create(callback));
    }
}
