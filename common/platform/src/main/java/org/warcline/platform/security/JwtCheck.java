package org.warcline.platform.security;

import com.google.common.base.Splitter;
import com.nimbusds.jwt.JWT;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import io.micronaut.context.annotation.Requires;
import io.micronaut.http.HttpRequest;
import io.micronaut.security.token.jwt.validator.ReactiveJsonWebTokenValidator;
import jakarta.inject.Singleton;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.warcline.platform.oidc.OidcProperties;
import org.warcline.platform.oidc.ProviderDiscovery;
import org.warcline.platform.settings.OidcSettings;
import reactor.core.publisher.Mono;

/** Takes a bearer JWT for a person if the provider has signed it, it is meant for Warcline, and it has not expired. */
@Singleton
@Requires(property = OidcProperties.ENABLED)
public final class JwtCheck {
    /** A token that is used at once must not fail because the provider's clock is ahead. */
    private static final Duration CLOCK_GAP = Duration.ofMinutes(1);

    private static final Pattern SIGNED = Pattern.compile("[\\w-]+\\.[\\w-]+\\.[\\w-]+");

    private final ReactiveJsonWebTokenValidator<JWT, HttpRequest<?>> validator;
    private final ProviderDiscovery provider;
    private final OidcSettings settings;
    private final Clock clock;

    JwtCheck(
            ReactiveJsonWebTokenValidator<JWT, HttpRequest<?>> validator,
            ProviderDiscovery provider,
            OidcSettings settings,
            Clock clock) {
        this.validator = validator;
        this.provider = provider;
        this.settings = settings;
        this.clock = clock;
    }

    /** Empty if it is refused. */
    Mono<Credential> check(String token, HttpRequest<?> request) {
        return !SIGNED.matcher(token).matches()
                ? Mono.empty()
                : Mono.from(validator.validate(token, request))
                        .filter(SignedJWT.class::isInstance)
                        .flatMap(jwt -> Mono.justOrEmpty(credentialIn(jwt)));
    }

    private Optional<Credential> credentialIn(JWT jwt) {
        try {
            JWTClaimsSet claims = jwt.getJWTClaimsSet();
            Instant expires = claims.getExpirationTime() == null
                    ? Instant.MIN
                    : claims.getExpirationTime().toInstant();
            return provider.isIssuer(claims.getIssuer())
                            && claims.getAudience()
                                    .contains(settings.audience()
                                            .or(settings::clientId)
                                            .orElseThrow())
                            && clock.instant().isBefore(expires)
                            && (claims.getNotBeforeTime() == null
                                    || claims.getNotBeforeTime()
                                            .toInstant()
                                            .isBefore(clock.instant().plus(CLOCK_GAP)))
                    ? Optional.of(new Credential(null, personIn(claims.getClaims()), expires, null))
                    : Optional.empty();
        } catch (ParseException malformed) {
            return Optional.empty();
        }
    }

    /** From the claims of a token that has been checked. */
    public Credential.Person personIn(Map<String, Object> claims) {
        String name = Stream.of("preferred_username", "email", "sub")
                .map(claims::get)
                .filter(String.class::isInstance)
                .findFirst()
                .orElseThrow()
                .toString();
        // Some providers name their claims by URLs, which have dots of their own.
        Object groups = claims.get(settings.groupsClaim());
        if (groups == null) {
            groups = claims;
            for (String step : Splitter.on('.').split(settings.groupsClaim())) {
                groups = groups instanceof Map<?, ?> object ? object.get(step) : null;
            }
        }
        Stream<?> names = groups instanceof Collection<?> several ? several.stream() : Stream.ofNullable(groups);
        return new Credential.Person(name, names.map(String::valueOf).toList());
    }
}
