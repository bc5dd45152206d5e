package org.warcline.platform.security;

import static java.util.Objects.requireNonNull;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.cookie.Cookie;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.security.authentication.Authentication;
import io.micronaut.security.filters.AuthenticationFetcher;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.warcline.api.sync.RemoteSource;
import org.warcline.platform.settings.value.Secret;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Finds out who has sent a request: by a token, a JWT or a session, and by their address. */
@Singleton
final class CallerAuthenticator implements AuthenticationFetcher<HttpRequest<?>> {
    private final AccessPolicy policy;
    private final ClientAddresses addresses;
    private final Sessions sessions;
    private final @Nullable JwtCheck jwts;
    private final Scheduler blocking;

    CallerAuthenticator(
            AccessPolicy policy,
            ClientAddresses addresses,
            Sessions sessions,
            @Nullable JwtCheck jwts,
            @Named(TaskExecutors.BLOCKING) ExecutorService threads) {
        this.policy = policy;
        this.addresses = addresses;
        this.sessions = sessions;
        this.jwts = jwts;
        this.blocking = Schedulers.fromExecutor(threads);
    }

    @Override
    public Publisher<Authentication> fetchAuthentication(HttpRequest<?> request) {
        return callerOf(request).map(caller -> {
            caller.attachTo(request);
            return Authentication.build(caller.name());
        });
    }

    /** Who it is by a token and an address alone, without a look at sessions or at the identity provider. */
    Caller byHeaders(InetAddress peer, HttpHeaders headers) {
        InetAddress address = addresses.of(peer, headers);
        if (!policy.isRestricted()) {
            return AccessPolicy.local(headers.contains(RemoteSource.MIRROR_HEADER), address);
        }
        String authorization = headers.get(HttpHeaders.AUTHORIZATION);
        return policy.callerWith(
                authorization == null
                        ? Credential.NONE
                        : Credential.of(new Secret(AuthorizationHeader.token(authorization))),
                address);
    }

    private Mono<Caller> callerOf(HttpRequest<?> request) {
        Caller plain = byHeaders(request.getRemoteAddress().getAddress(), request.getHeaders());
        InetAddress address = plain.address();
        if (plain.kind() == Caller.Kind.REJECTED && jwts != null) {
            return jwts.check(
                            AuthorizationHeader.token(
                                    requireNonNull(request.getHeaders().get(HttpHeaders.AUTHORIZATION))),
                            request)
                    .map(person -> policy.callerWith(person, address))
                    .defaultIfEmpty(plain);
        }
        if (plain.kind() != Caller.Kind.ANONYMOUS) {
            return Mono.just(plain);
        }
        Cookie cookie = request.getCookies().get(Sessions.COOKIE);
        return cookie == null
                ? Mono.just(plain)
                : Mono.fromCallable(() -> policy.callerWith(
                                sessions.find(cookie.getValue()).orElse(Credential.NONE), address))
                        .subscribeOn(blocking);
    }
}
