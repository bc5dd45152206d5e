package org.warcline.platform.security;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.security.authentication.Authentication;
import io.micronaut.security.filters.AuthenticationFetcher;
import jakarta.inject.Singleton;
import org.reactivestreams.Publisher;
import org.warcline.platform.settings.TokenSettings;
import reactor.core.publisher.Mono;

/** Tells micronaut-security who has sent a request. */
@Singleton
final class TokenAuthenticator implements AuthenticationFetcher<HttpRequest<?>> {

    private final TokenSettings tokens;

    TokenAuthenticator(TokenSettings tokens) {
        this.tokens = tokens;
    }

    @Override
    public Publisher<Authentication> fetchAuthentication(HttpRequest<?> request) {
        return Mono.justOrEmpty(TokenCheck.levelOf(request.getHeaders().get(HttpHeaders.AUTHORIZATION), tokens)
                .map(AccessLevel::toAuthentication));
    }
}
