package org.warcline.platform.security;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.management.endpoint.health.HealthEndpoint;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.authentication.Authentication;
import io.micronaut.security.rules.SecuredAnnotationRule;
import io.micronaut.security.rules.SecurityRule;
import io.micronaut.security.rules.SecurityRuleResult;
import io.micronaut.web.router.RouteAttributes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.warcline.platform.settings.TokenSettings;
import reactor.core.publisher.Mono;

/** Applies {@link CrossSiteCheck} before any other rule, to all routes but those that anybody may call. */
@Singleton
final class CrossSiteRule implements SecurityRule<HttpRequest<?>> {

    private final TokenSettings tokens;

    CrossSiteRule(TokenSettings tokens) {
        this.tokens = tokens;
    }

    @Override
    public int getOrder() {
        return SecuredAnnotationRule.ORDER - 200;
    }

    @Override
    public Publisher<SecurityRuleResult> check(HttpRequest<?> request, @Nullable Authentication authentication) {
        Optional<String> refusal = CrossSiteCheck.refusal(request.getMethod(), request.getHeaders(), tokens.anySet());
        return refusal.isEmpty() || isOpenToAnybody(request)
                ? Mono.just(SecurityRuleResult.UNKNOWN)
                : Mono.error(new HttpStatusException(HttpStatus.FORBIDDEN, refusal.get()));
    }

    private static boolean isOpenToAnybody(HttpRequest<?> request) {
        return RouteAttributes.getRouteInfo(request)
                .filter(route -> route.getDeclaringType() == HealthEndpoint.class
                        || List.of(route.getAnnotationMetadata().stringValues(Secured.class))
                                .contains(IS_ANONYMOUS))
                .isPresent();
    }
}
