package org.warcline.platform.settings.loading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.warcline.archive.Archive;
import org.warcline.platform.rights.AddressRange;
import org.warcline.platform.rights.Grant;
import org.warcline.platform.settings.AccessSettings;
import org.warcline.platform.settings.OidcSettings;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.value.Secret;

/** Checks the settings of access, where a mistake would let in too many or lock everybody out. */
record AccessValidator(SettingSources sources) {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");

    /** Such a client could be taken for a caller without a name. */
    private static final Set<String> RESERVED = Set.of("anonymous", "local");

    void validate(Settings settings) {
        AccessSettings access = settings.access();
        access.points().forEach((name, point) -> {
            requireName("access.points.", name);
            requireAddresses("access.points." + name + ".addresses", point.addresses());
            requireGrants("access.points." + name + ".grants", point.grants());
        });
        access.clients().forEach((name, client) -> checkClient(name, client, access));
        access.groups().forEach((name, grants) -> {
            requireGrants("access.groups." + name, grants);
            if (settings.oidc().issuer().isEmpty()) {
                throw sources.value("access.groups." + name)
                        .problem("needs oidc.issuer, because only a provider can say who is in a group");
            }
        });
        requireAddresses("access.trusted-proxies", access.trustedProxies());
        requireDistinctTokens(settings);
        checkProvider(settings.oidc());
        for (String name : settings.index().feed().collections()) {
            if (!name.equals("*") && !Archive.isName(name)) {
                throw sources.value("index.feed.collections")
                        .problem("has \"" + name + "\", which is no collection's name");
            }
        }
    }

    private void checkClient(String name, AccessSettings.Client client, AccessSettings access) {
        String key = "access.clients." + name;
        requireName("access.clients.", name);
        requireGrants(key + ".grants", client.grants());
        SettingValue any = sources.anyOf("access.clients.", name);
        if (!client.token().isSet()) {
            throw any.problem("is of a client without a token. Set " + key + ".token");
        }
        if (client.grants().isEmpty() && client.point().isEmpty()) {
            throw any.problem("is of a client that may do nothing. Set " + key + ".grants or " + key + ".point");
        }
        if (!client.point().isEmpty() && !access.points().containsKey(client.pointName())) {
            throw sources.value(key + ".point")
                    .mustBe(
                            access.points().isEmpty()
                                    ? "the name of one of access.points, and there is none"
                                    : "one of "
                                            + String.join(", ", access.points().keySet()));
        }
    }

    private void requireName(String family, String name) {
        if (!NAME.matcher(name).matches() || RESERVED.contains(name)) {
            throw sources.anyOf(family, name)
                    .problem("must have a name of lower-case letters, digits and -, other than anonymous and local");
        }
    }

    private void requireGrants(String key, List<String> grants) {
        for (String grant : grants) {
            if (Grant.parse(grant).isEmpty()) {
                throw sources.value(key).problem("has \"" + grant + "\", but a grant is " + Grant.FORM);
            }
        }
    }

    private void requireAddresses(String key, List<String> ranges) {
        for (String range : ranges) {
            if (AddressRange.parse(range).isEmpty()) {
                throw sources.value(key)
                        .problem(
                                "has \"" + range
                                        + "\", but needs IP addresses, or ranges such as 192.0.2.0/24 that begin at their first address");
            }
        }
    }

    /** The three unnamed tokens may be the same as each other, as they could in the first release. */
    private void requireDistinctTokens(Settings settings) {
        Map<Secret, String> owners = new HashMap<>();
        owners.put(settings.tokens().read(), "tokens.read");
        owners.put(settings.tokens().mirror(), "tokens.mirror");
        owners.put(settings.tokens().write(), "tokens.write");
        settings.access()
                .clients()
                .forEach((name, client) -> client.tokens().forEach(token -> {
                    String other = owners.put(token, "access.clients." + name);
                    if (other != null) {
                        throw sources.value("access.clients." + name
                                        + (token.equals(client.token()) ? ".token" : ".old-token"))
                                .problem("is also a token of " + other + ". Give each client a token of its own");
                    }
                }));
    }

    private void checkProvider(OidcSettings oidc) {
        if (oidc.issuer().isPresent() && oidc.clientId().isEmpty()) {
            throw sources.value("oidc.issuer").problem("needs oidc.client-id beside it");
        }
        if (oidc.clientId().isPresent() && oidc.issuer().isEmpty()) {
            throw sources.value("oidc.client-id").problem("needs oidc.issuer beside it");
        }
        if (!oidc.scopes().contains("openid")) {
            throw sources.value("oidc.scopes").mustBe("a list that has openid");
        }
    }
}
