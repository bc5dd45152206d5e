package org.warcline.platform.settings;

import io.micronaut.context.annotation.ConfigurationProperties;
import io.micronaut.core.annotation.Introspected;
import io.micronaut.core.bind.annotation.Bindable;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.warcline.platform.settings.value.Secret;
import org.warcline.platform.settings.value.WhenUnset;

/**
 * The OpenID Connect provider at which people sign in.
 *
 * @param issuer The provider's issuer URL.
 * @param clientId The ID under which Warcline is registered there.
 * @param clientSecret The secret that goes with that ID.
 * @param audience The audience that a bearer JWT must name.
 * @param groupsClaim The claim that lists a person's groups. A dot leads into an object, as in {@code realm_access.roles}.
 * @param scopes A list of the scopes to ask for at sign-in.
 */
@ConfigurationProperties("warcline.oidc")
@Introspected
public record OidcSettings(
        Optional<URI> issuer,
        Optional<String> clientId,
        Secret clientSecret,
        @WhenUnset("the client's ID") Optional<String> audience,
        @Bindable(defaultValue = "groups") String groupsClaim,
        @Bindable(defaultValue = "openid, profile, email") List<String> scopes) {}
