package org.warcline.platform.oidc;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.context.annotation.Primary;
import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.security.token.jwt.signature.jwks.JwksClient;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.api.http.HttpReply;
import org.warcline.api.http.HttpTransport;
import org.warcline.api.http.HttpUrl;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.platform.settings.OidcSettings;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/**
 * Asks the provider for its endpoints and its keys, when they are first needed. Micronaut would ask once at the start, and do
 * without the provider for good if it was down then.
 */
@Singleton
@Primary
@Requires(property = OidcProperties.ENABLED)
public final class ProviderDiscovery implements JwksClient {
    private static final Logger LOG = LoggerFactory.getLogger(ProviderDiscovery.class);
    private static final HttpTransport HTTP = new HttpTransport(Duration.ofSeconds(3), Duration.ofSeconds(5));
    private static final int LARGEST = 1 << 20;

    private final String issuer;
    private final Scheduler blocking;
    private volatile @Nullable JsonNode configuration;
    private volatile @Nullable String keys;

    ProviderDiscovery(OidcSettings settings, @Named(TaskExecutors.BLOCKING) ExecutorService threads) {
        this.issuer = settings.issuer().orElseThrow().toString();
        this.blocking = Schedulers.fromExecutor(threads);
    }

    /** Some providers end their issuer in a slash, which the setting has lost. */
    public boolean isIssuer(@Nullable String claimed) {
        return issuer.equals(claimed) || (issuer + "/").equals(claimed);
    }

    /** Its document of OpenID Connect Discovery, as it is now. */
    public JsonNode readConfiguration() throws IOException {
        JsonNode read = Json.MAPPER.readTree(get(issuer + "/.well-known/openid-configuration"));
        if (!isIssuer(read.path("issuer").textValue())) {
            throw new IOException("it calls itself " + read.path("issuer") + ", but oidc.issuer is " + issuer);
        }
        configuration = read;
        return read;
    }

    public JsonNode configuration() throws IOException {
        JsonNode known = configuration;
        return known != null ? known : readConfiguration();
    }

    /** While the provider is down, the keys that it had last stay good. */
    @Override
    public Publisher<String> load(@Nullable String providerName, String url) {
        return Mono.fromCallable(() -> {
                    try {
                        keys = get(configuration().path("jwks_uri").asText());
                    } catch (IOException e) {
                        LOG.warn("The keys of the provider at {} cannot be read: {}", issuer, Failures.describe(e));
                    }
                    return keys;
                })
                .subscribeOn(blocking);
    }

    private static String get(String url) throws IOException {
        URI parsed = HttpUrl.of(url).orElseThrow(() -> new IOException("\"" + url + "\" is no HTTP URL"));
        try (HttpReply reply = HTTP.get(parsed, Map.of("Accept", "application/json"))) {
            if (!reply.isSuccess()) {
                throw new IOException(url + " answered with status " + reply.status());
            }
            return new String(reply.body().readNBytes(LARGEST), UTF_8);
        }
    }
}
