package org.warcline.platform.security;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.micronaut.http.HttpRequest;
import io.micronaut.security.authentication.Authentication;
import io.micronaut.security.rules.SecuredAnnotationRule;
import io.micronaut.security.rules.SecurityRule;
import io.micronaut.security.rules.SecurityRuleResult;
import io.micronaut.web.router.RouteAttributes;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.warcline.platform.errors.RetryLaterException;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.settings.AccessSettings;
import reactor.core.publisher.Mono;

/** Limits how often one address may ask without a token that is right. Those at an access point are not limited. */
@Singleton
final class AnonymousRateRule implements SecurityRule<HttpRequest<?>> {
    private static final int MOST_ADDRESSES = 100_000;

    /** One household has all the IPv6 addresses that share so many bytes. */
    private static final int NETWORK_BYTES = 8;

    private final int perMinute;
    private final Cache<String, Bucket> buckets = CacheBuilder.newBuilder()
            .maximumSize(MOST_ADDRESSES)
            .expireAfterAccess(Duration.ofMinutes(1))
            .build();

    AnonymousRateRule(AccessSettings access) {
        this.perMinute = access.anonymousRate();
    }

    @Override
    public int getOrder() {
        return SecuredAnnotationRule.ORDER - 300;
    }

    @Override
    public Publisher<SecurityRuleResult> check(HttpRequest<?> request, @Nullable Authentication authentication) {
        Caller caller = Caller.of(request);
        String right =
                RouteAttributes.getRouteMatch(request).map(AccessRule::rightOf).orElse(IS_ANONYMOUS);
        boolean isLimited = limits(caller) && !right.equals(IS_ANONYMOUS);
        ConsumptionProbe probe = isLimited
                ? bucketOf(caller.address(), right.equals(Rights.NONE)).tryConsumeAndReturnRemaining(1)
                : null;
        return probe == null || probe.isConsumed()
                ? Mono.just(SecurityRuleResult.UNKNOWN)
                : Mono.error(RetryLaterException.tooManyRequests(
                        "Without a token, one address may send " + perMinute + " requests a minute. Wait, or sign in.",
                        Duration.ofNanos(probe.getNanosToWaitForRefill()).plusSeconds(1)));
    }

    boolean limits(Caller caller) {
        return perMinute > 0
                && (caller.kind() == Caller.Kind.REJECTED
                        || (caller.kind() == Caller.Kind.ANONYMOUS
                                && caller.points().isEmpty()));
    }

    /** Signing in is counted apart, so that readers at an address cannot lock out the staff there. */
    private Bucket bucketOf(@Nullable InetAddress address, boolean signsIn) {
        String network =
                address == null ? "" : HexFormat.of().formatHex(Arrays.copyOf(address.getAddress(), NETWORK_BYTES));
        return buckets.asMap()
                .computeIfAbsent(
                        network + " " + signsIn,
                        any -> Bucket.builder()
                                .addLimit(limit ->
                                        limit.capacity(perMinute).refillGreedy(perMinute, Duration.ofMinutes(1)))
                                .build());
    }
}
