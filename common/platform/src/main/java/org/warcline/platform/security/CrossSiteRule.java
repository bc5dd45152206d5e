package org.warcline.platform.security;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.security.authentication.Authentication;
import io.micronaut.security.rules.SecuredAnnotationRule;
import io.micronaut.security.rules.SecurityRule;
import io.micronaut.security.rules.SecurityRuleResult;
import io.micronaut.web.router.RouteAttributes;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.warcline.api.http.AllowedUrls;
import org.warcline.platform.settings.Settings;
import reactor.core.publisher.Mono;

/** Applies {@link CrossSiteCheck} before any other rule, to all routes but those that anybody may call. */
@Singleton
final class CrossSiteRule implements SecurityRule<HttpRequest<?>> {

    private final Settings settings;

    CrossSiteRule(Settings settings) {
        this.settings = settings;
    }

    @Override
    public int getOrder() {
        return SecuredAnnotationRule.ORDER - 200;
    }

    @Override
    public Publisher<SecurityRuleResult> check(HttpRequest<?> request, @Nullable Authentication authentication) {
        Optional<String> refusal = isOwnOrigin(request)
                ? Optional.empty()
                : CrossSiteCheck.refusal(request.getMethod(), request.getHeaders(), settings.restrictsAccess())
                        .or(() -> CrossSiteCheck.refusalOfSession(
                                request.getMethod(),
                                request.getHeaders(),
                                Caller.of(request).credential().session() != null));
        return refusal.isEmpty() || isOpenToAnybody(request)
                ? Mono.just(SecurityRuleResult.UNKNOWN)
                : Mono.error(new HttpStatusException(HttpStatus.FORBIDDEN, refusal.get()));
    }

    /** A proxy may have changed the Host header. */
    private boolean isOwnOrigin(HttpRequest<?> request) {
        String origin = request.getHeaders().get(HttpHeaders.ORIGIN);
        return origin != null
                && settings.restrictsAccess()
                && settings.publicUrl()
                        .map(AllowedUrls::origin)
                        .filter(origin::equals)
                        .isPresent();
    }

    private static boolean isOpenToAnybody(HttpRequest<?> request) {
        return RouteAttributes.getRouteMatch(request)
                .filter(route -> AccessRule.rightOf(route).equals(IS_ANONYMOUS))
                .isPresent();
    }
}
