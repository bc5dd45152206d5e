package org.warcline.index.publish.websub;

import com.google.common.base.Ascii;
import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.AllowedUrls;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Register;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.AccessPolicy;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.Credential;

/**
 * A WebSub subscription to a collection's changes. It is stored as JSON once the subscriber has confirmed it.
 *
 * @param base what the links in its notifications begin with
 * @param clearance all that the first release kept of the subscriber, and still reads
 * @param cursor the last log entry that it has been told of
 * @param credential what the subscriber showed. The first release did not keep it, or their address
 */
record Subscription(
        String callback,
        @Nullable String secret,
        String base,
        String clearance,
        String expires,
        long cursor,
        Credential.@Nullable Stored credential,
        @Nullable String address)
        implements Versioned {
    static final String FOLDER = ArchiveLayout.SUBSCRIPTIONS;

    static Register<Subscription> of(Holdings holdings, String callback) {
        return Register.of(holdings.store(), FOLDER, callback, Subscription.class);
    }

    static Subscription by(Caller caller, Holdings holdings, SubscriptionForm form, String base, Instant expires)
            throws IOException {
        String clearance = caller.kind() == Caller.Kind.LOCAL
                ? "LOCAL"
                : caller.may(Rights.COPY, holdings)
                        ? "MIRROR"
                        : caller.may(Rights.READ_LOG, holdings) ? "READ" : "PUBLIC";
        String callback = form.callback().toString();
        return new Subscription(
                callback,
                form.secret(),
                base,
                clearance,
                expires.toString(),
                holdings.log().last(),
                caller.credential().toStored(callback),
                caller.address() == null ? null : InetAddresses.toAddrString(caller.address()));
    }

    /** With the rights that the settings give them now. Empty if their token is gone. */
    Optional<Caller> subscriber(AccessPolicy policy) {
        Optional<Credential> shown = credential != null
                ? policy.credentialOf(credential, callback)
                : List.of("PUBLIC", "LOCAL").contains(clearance)
                        ? Optional.of(Credential.NONE)
                        : policy.credentialOfSetting("tokens." + Ascii.toLowerCase(clearance));
        return shown.map(found -> policy.callerWith(found, address == null ? null : InetAddresses.forString(address)));
    }

    boolean hasExpired(Instant now) {
        return Instant.parse(expires).isBefore(now);
    }

    Subscription at(long entry) {
        return new Subscription(callback, secret, base, clearance, expires, entry, credential, address);
    }

    @Override
    public String toString() {
        return AllowedUrls.origin(URI.create(callback));
    }
}
