package org.warcline.index.signin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.index.console.page.Visitor;
import org.warcline.platform.audit.RefusalAuditFilter;
import org.warcline.platform.binding.RequestBodies;
import org.warcline.platform.oidc.OidcProperties;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.AccessPolicy;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.Credential;
import org.warcline.platform.settings.value.Secret;

/** Serves the pages with which somebody signs in and out. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class SignInController {
    private static final String NEXT = "warcline-next";

    private final AccessPolicy policy;
    private final SessionCookies sessions;
    private final @Nullable ProviderSignIn provider;

    SignInController(AccessPolicy policy, SessionCookies sessions, @Nullable ProviderSignIn provider) {
        this.policy = policy;
        this.sessions = sessions;
        this.provider = provider;
    }

    /**
     * The sign-in page. Somebody who is known already is led on.
     *
     * @param next the path of the page that comes after it
     */
    @Get("/login")
    @Secured(Rights.NONE)
    HttpResponse<String> page(HttpRequest<?> request, @QueryValue @Nullable String next) {
        return new Visitor(Caller.of(request)).maySignIn()
                ? form(HttpStatus.OK, next, "")
                : SessionCookies.redirect(ReturnPath.of(next));
    }

    /**
     * Begins a session with the rights of a token.
     *
     * @param body a form with token, and perhaps next
     */
    @Post(value = "/login", consumes = MediaType.ALL)
    @Secured(Rights.NONE)
    HttpResponse<String> withToken(HttpRequest<?> request, @Body @Nullable InputStream body) throws IOException {
        Map<String, List<String>> fields = fieldsOf(new String(RequestBodies.readAtMost(body, 16 << 10), UTF_8));
        String next = Iterables.getFirst(fields.getOrDefault("next", List.of()), null);
        Secret token = new Secret(
                String.join("", fields.getOrDefault("token", List.of())).strip());
        Caller caller =
                policy.callerWith(Credential.of(token), Caller.of(request).address());
        return caller.kind() == Caller.Kind.AUTHENTICATED
                ? sessions.signIn(request, caller, next)
                : form(HttpStatus.FORBIDDEN, next, "That is none of this archive's tokens.");
    }

    private static Map<String, List<String>> fieldsOf(String form) {
        try {
            return new QueryStringDecoder(form, false).parameters();
        } catch (IllegalArgumentException malformed) {
            return Map.of();
        }
    }

    /**
     * Leads to the OpenID Connect provider.
     *
     * @param next the path of the page that comes after the sign-in
     */
    @Get("/login/provider")
    @Secured(Rights.NONE)
    HttpResponse<?> toProvider(HttpRequest<?> request, @QueryValue @Nullable String next) {
        try {
            return requireProvider()
                    .redirect(request)
                    .cookie(sessions.cookie(NEXT, URLEncoder.encode(ReturnPath.of(next), UTF_8))
                            .maxAge(Duration.ofMinutes(30)));
        } catch (HttpStatusException e) {
            return form(e.getStatus(), next, String.valueOf(e.getMessage()));
        }
    }

    /** Takes the provider's answer, and begins a session. */
    @Get(OidcProperties.CALLBACK)
    @Secured(Rights.NONE)
    HttpResponse<String> fromProvider(HttpRequest<?> request) throws IOException {
        String next = request.getCookies()
                .findCookie(NEXT)
                .map(cookie ->
                        Iterables.getFirst(fieldsOf("next=" + cookie.getValue()).getOrDefault("next", List.of()), "/"))
                .orElse("/");
        try {
            Credential.Person person = requireProvider().personOf(request);
            if (!policy.grantsAnythingTo(person)) {
                throw new HttpStatusException(
                        HttpStatus.FORBIDDEN,
                        "%s is in no group that has a right here. The provider names these groups: %s."
                                .formatted(
                                        person.name(),
                                        person.groups().isEmpty() ? "none" : String.join(", ", person.groups())));
            }
            return sessions.signIn(
                    request,
                    policy.callerWith(
                            new Credential(null, person, null, null),
                            Caller.of(request).address()),
                    next);
        } catch (HttpStatusException e) {
            return form(e.getStatus(), next, String.valueOf(e.getMessage()));
        }
    }

    /** Ends the session on every replica. */
    @Post(value = "/logout", consumes = MediaType.ALL)
    @Secured(Rights.NONE)
    HttpResponse<String> signOut(HttpRequest<?> request) throws IOException {
        return SessionCookies.redirect("/logout").cookie(sessions.signOut(request));
    }

    /** The page after a sign-out. */
    @Get("/logout")
    @Secured(Rights.NONE)
    HttpResponse<String> signedOut(HttpRequest<?> request) {
        return new Visitor(Caller.of(request)).maySignIn()
                ? PageRenderer.render("logout", () -> Map.of("provider", provider == null ? "" : provider.signOutUrl()))
                : SessionCookies.redirect("/");
    }

    private ProviderSignIn requireProvider() {
        if (provider == null) {
            throw new HttpStatusException(HttpStatus.NOT_FOUND, "This archive has no provider. Sign in with a token.");
        }
        return provider;
    }

    private HttpResponse<String> form(HttpStatus status, @Nullable String next, String problem) {
        RefusalAuditFilter.noteCause(problem);
        return PageRenderer.render(
                        "login",
                        () -> Map.of("next", ReturnPath.of(next), "hasProvider", provider != null, "problem", problem))
                .status(status);
    }
}
