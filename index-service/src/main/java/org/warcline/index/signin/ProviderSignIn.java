package org.warcline.index.signin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.context.annotation.Requires;
import io.micronaut.context.exceptions.BeanInstantiationException;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.client.exceptions.HttpClientException;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.security.authentication.Authentication;
import io.micronaut.security.authentication.AuthenticationResponse;
import io.micronaut.security.oauth2.client.DefaultOpenIdProviderMetadata;
import io.micronaut.security.oauth2.client.OpenIdClient;
import io.micronaut.security.oauth2.endpoint.authorization.response.AuthorizationErrorResponseException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.api.http.HttpUrl;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.platform.oidc.OidcProperties;
import org.warcline.platform.oidc.ProviderDiscovery;
import org.warcline.platform.security.Credential;
import org.warcline.platform.security.JwtCheck;
import org.warcline.platform.settings.OidcSettings;
import org.warcline.warc.url.RequestQuery;
import reactor.core.publisher.Mono;

/** Runs the authorization code flow with micronaut-security, which checks the state, the nonce and the ID token. */
@Singleton
@Requires(property = OidcProperties.ENABLED)
final class ProviderSignIn {
    private static final Logger LOG = LoggerFactory.getLogger(ProviderSignIn.class);
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final OpenIdClient client;
    private final DefaultOpenIdProviderMetadata metadata;
    private final ProviderDiscovery discovery;
    private final JwtCheck claims;
    private final OidcSettings settings;

    ProviderSignIn(
            OpenIdClient client,
            DefaultOpenIdProviderMetadata metadata,
            ProviderDiscovery discovery,
            JwtCheck claims,
            OidcSettings settings) {
        this.client = client;
        this.metadata = metadata;
        this.discovery = discovery;
        this.claims = claims;
        this.settings = settings;
    }

    /** It asks the provider first, so that nobody is sent to one that is down. */
    MutableHttpResponse<?> redirect(HttpRequest<?> request) {
        try {
            use(discovery.readConfiguration());
            return requireNonNull(
                    Mono.from(client.authorizationRedirect(request)).block(PATIENCE));
        } catch (IOException e) {
            throw unavailable(e);
        }
    }

    @SuppressWarnings("unchecked") // The request has no body.
    Credential.Person personOf(HttpRequest<?> callback) {
        AuthenticationResponse answer;
        try {
            use(discovery.configuration());
            answer = Mono.from(client.onCallback((HttpRequest<Map<String, Object>>) callback))
                    .block(PATIENCE);
        } catch (AuthorizationErrorResponseException | BeanInstantiationException refused) {
            answer = null;
        } catch (IOException | HttpClientException | IllegalStateException e) {
            throw unavailable(e);
        }
        Authentication person =
                answer == null ? null : answer.getAuthentication().orElse(null);
        if (person == null) {
            throw new HttpStatusException(
                    HttpStatus.FORBIDDEN,
                    "The provider has not confirmed the sign-in, or it took too long. Try again.");
        }
        Map<String, Object> attributes = new HashMap<>(person.getAttributes());
        attributes.put("sub", person.getName());
        return claims.personIn(attributes);
    }

    /** Empty if the provider has none, or is down. */
    String signOutUrl() {
        try {
            return HttpUrl.of(discovery
                            .configuration()
                            .path("end_session_endpoint")
                            .asText())
                    .map(url -> RequestQuery.append(
                            url.toString(),
                            "client_id=" + URLEncoder.encode(settings.clientId().orElseThrow(), UTF_8)))
                    .orElse("");
        } catch (IOException down) {
            return "";
        }
    }

    private synchronized void use(JsonNode configuration) throws IOException {
        Json.MAPPER
                .readerForUpdating(metadata)
                .readValue(configuration
                        .<ObjectNode>deepCopy()
                        .retain(
                                "issuer",
                                "authorization_endpoint",
                                "token_endpoint",
                                "token_endpoint_auth_methods_supported",
                                "code_challenge_methods_supported"));
    }

    private HttpStatusException unavailable(Exception cause) {
        LOG.warn("A sign-in at {} failed: {}", settings.issuer().orElseThrow(), Failures.describe(cause));
        return new HttpStatusException(
                HttpStatus.SERVICE_UNAVAILABLE,
                "The provider cannot be reached, or refuses this archive. Try again later. The service's log has the cause.");
    }
}
