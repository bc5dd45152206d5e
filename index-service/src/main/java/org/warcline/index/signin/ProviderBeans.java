package org.warcline.index.signin;

import io.micronaut.context.annotation.Factory;
import io.micronaut.context.annotation.Primary;
import io.micronaut.context.annotation.Requires;
import io.micronaut.context.event.BeanCreatedEventListener;
import io.micronaut.http.server.util.HttpHostResolver;
import io.micronaut.security.oauth2.configuration.OauthClientConfigurationProperties;
import jakarta.inject.Singleton;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.oidc.OidcProperties;
import org.warcline.platform.settings.OidcSettings;

/** Gives micronaut-security what it cannot get from its own properties. */
@Factory
@Requires(property = OidcProperties.ENABLED)
final class ProviderBeans {
    /** As a property, a secret with a dollar sign would be read as a placeholder. */
    @Singleton
    BeanCreatedEventListener<OauthClientConfigurationProperties> clientSecret(OidcSettings settings) {
        return created -> {
            if (settings.clientSecret().isSet()) {
                created.getBean().setClientSecret(settings.clientSecret().text());
            }
            return created.getBean();
        };
    }

    /** The address to which the provider leads back goes by public-url, as all links do. */
    @Singleton
    @Primary
    HttpHostResolver hostResolver(PublicUrl publicUrl) {
        return request -> request == null ? "http://localhost" : publicUrl.of(request);
    }
}
