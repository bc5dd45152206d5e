package org.warcline.platform.oidc;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import org.warcline.platform.settings.OidcSettings;
import org.warcline.platform.settings.Settings;

/** Turns the settings of a provider into the properties of micronaut-security. */
public final class OidcProperties {
    /** It is there only if a provider is set. */
    public static final String ENABLED = "warcline-oidc.enabled";

    public static final String CALLBACK = "/login/callback";

    private static final String SECURITY = "micronaut.security.";
    private static final String CLIENT = SECURITY + "oauth2.clients.provider.";

    private OidcProperties() {}

    /** The client has no issuer here, because {@link ProviderDiscovery} does the discovery. */
    public static Map<String, Object> of(Settings settings) {
        OidcSettings oidc = settings.oidc();
        if (oidc.issuer().isEmpty()) {
            return Map.of(SECURITY + "token.enabled", false, SECURITY + "oauth2.enabled", false);
        }
        boolean isHttps = settings.publicUrl()
                .filter(url -> url.getScheme().equals("https"))
                .isPresent();
        return ImmutableMap.<String, Object>builder()
                .put(ENABLED, true)
                .put(SECURITY + "token.bearer.enabled", false)
                .put(
                        SECURITY + "token.jwt.signatures.jwks.keys.url",
                        oidc.issuer().get().toString())
                .put(SECURITY + "oauth2.callback-uri", CALLBACK)
                .put(SECURITY + "oauth2.state.cookie.cookie-secure", isHttps)
                .put(SECURITY + "oauth2.pkce.cookie.cookie-secure", isHttps)
                .put(SECURITY + "oauth2.openid.nonce.cookie.cookie-secure", isHttps)
                .put(CLIENT + "client-id", oidc.clientId().orElseThrow())
                .put(CLIENT + "scopes", oidc.scopes())
                .put(CLIENT + "openid.authorization.response-type", "code")
                .put(CLIENT + "openid.token.content-type", "application/x-www-form-urlencoded")
                .put(CLIENT + "openid.end-session.enabled", false)
                .buildOrThrow();
    }
}
