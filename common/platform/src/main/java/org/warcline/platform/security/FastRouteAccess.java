package org.warcline.platform.security;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Optional;
import org.warcline.archive.Holdings;

/** Applies the security rules to a GET that a fast route wants to answer. It never refuses: that is left to the route itself. */
@Singleton
public final class FastRouteAccess {
    private final CallerAuthenticator authenticator;
    private final AnonymousRateRule rate;
    private final AccessPolicy policy;

    FastRouteAccess(CallerAuthenticator authenticator, AnonymousRateRule rate, AccessPolicy policy) {
        this.authenticator = authenticator;
        this.rate = rate;
        this.policy = policy;
    }

    /** Empty unless the caller surely may read the collection. With a cookie, they may be somebody else. */
    public Optional<Caller> readerOf(Holdings holdings, HttpHeaders headers, InetAddress peer) throws IOException {
        Caller caller = authenticator.byHeaders(peer, headers);
        return !headers.contains(HttpHeaders.COOKIE)
                        && !rate.limits(caller)
                        && CrossSiteCheck.refusal(HttpMethod.GET, headers, policy.isRestricted())
                                .isEmpty()
                        && caller.reads(holdings)
                ? Optional.of(caller)
                : Optional.empty();
    }
}
