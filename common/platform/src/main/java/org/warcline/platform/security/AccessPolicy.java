package org.warcline.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.rights.AddressRange;
import org.warcline.platform.rights.Grant;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.rights.Role;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.TokenSettings;
import org.warcline.platform.settings.value.Secret;

/** Turns what a caller has shown, and where they are, into their rights. It goes by the settings alone. */
@Singleton
public final class AccessPolicy {
    /** All that the first release gave its read token. No role has just these. */
    private static final Grant OF_READ_TOKEN = new Grant(
            Set.of(Rights.DESCRIBE, Rights.READ, Rights.READ_RECEIPTS, Rights.READ_LOG, Rights.READ_STATUS), Grant.ALL);

    private static final Grant EVERYTHING = new Grant(Role.ADMIN.rights(), Grant.ALL);

    /** A replay tool is a local program too, so a local mirror must say that it is one. */
    private static final Grant OF_LOCAL_PROGRAM =
            new Grant(Set.copyOf(Sets.difference(Role.ADMIN.rights(), Set.of(Rights.COPY))), Grant.ALL);

    private record Client(String name, Secret token, List<Grant> grants, String point) {}

    private record Point(String name, List<AddressRange> addresses, List<Grant> grants) {}

    private final boolean isRestricted;
    private final List<Client> clients = new ArrayList<>();
    private final List<Point> points = new ArrayList<>();
    private final ListMultimap<String, Grant> groups = ArrayListMultimap.create();

    public AccessPolicy(Settings settings) {
        isRestricted = settings.restrictsAccess();
        TokenSettings tokens = settings.tokens();
        // If two of these are the same, the first counts.
        clients.add(new Client("tokens.write", tokens.write(), List.of(EVERYTHING), ""));
        clients.add(new Client(
                "tokens.mirror",
                tokens.mirror(),
                List.of(OF_READ_TOKEN, new Grant(Role.MIRROR.rights(), Grant.ALL)),
                ""));
        clients.add(new Client("tokens.read", tokens.read(), List.of(OF_READ_TOKEN), ""));
        clients.removeIf(client -> !client.token.isSet());
        settings.access()
                .clients()
                .forEach((name, client) -> client.tokens()
                        .forEach(token ->
                                clients.add(new Client(name, token, grants(client.grants()), client.pointName()))));
        settings.access()
                .points()
                .forEach((name, point) ->
                        points.add(new Point(name, ClientAddresses.ranges(point.addresses()), grants(point.grants()))));
        settings.access().groups().forEach((name, grants) -> groups.putAll(groupName(name), grants(grants)));
    }

    private static List<Grant> grants(List<String> texts) {
        return texts.stream().map(text -> Grant.parse(text).orElseThrow()).toList();
    }

    /** Keycloak writes a group as a path. */
    private static String groupName(String name) {
        return Ascii.toLowerCase(name.replaceFirst("^/", ""));
    }

    public boolean isRestricted() {
        return isRestricted;
    }

    public Set<String> pointNames() {
        return points.stream().map(Point::name).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Whether a person's groups give them anything. */
    public boolean grantsAnythingTo(Credential.Person person) {
        return person.groups().stream().map(AccessPolicy::groupName).anyMatch(groups::containsKey);
    }

    public static Caller local(boolean isMirror, @Nullable InetAddress address) {
        return new Caller(
                "local",
                Caller.Kind.LOCAL,
                List.of(isMirror ? EVERYTHING : OF_LOCAL_PROGRAM),
                Set.of(),
                address,
                Credential.NONE);
    }

    static Caller rejected(@Nullable InetAddress address) {
        return new Caller(Caller.NOBODY.name(), Caller.Kind.REJECTED, List.of(), Set.of(), address, Credential.NONE);
    }

    /** The caller is rejected if the credential has a token that the settings lack. */
    public Caller callerWith(Credential credential, @Nullable InetAddress address) {
        if (!isRestricted) {
            return local(false, address);
        }
        Client client = credential.token() == null ? null : clientWith(credential.token());
        if (credential.token() != null && client == null) {
            return rejected(address);
        }
        Credential.Person person = credential.person();
        List<Grant> grants = new ArrayList<>(client == null ? List.of() : client.grants);
        for (String group : person == null ? List.<String>of() : person.groups()) {
            grants.addAll(groups.get(groupName(group)));
        }
        Set<String> at = new TreeSet<>();
        for (Point point : points) {
            if ((client != null && client.point.equals(point.name))
                    || (address != null && point.addresses.stream().anyMatch(range -> range.contains(address)))) {
                at.add(point.name);
                grants.addAll(point.grants);
            }
        }
        String name = client != null ? client.name : person != null ? person.name() : null;
        return name != null
                ? new Caller(name, Caller.Kind.AUTHENTICATED, grants, at, address, credential)
                : new Caller(
                        Caller.NOBODY.name() + (at.isEmpty() ? "" : " at " + String.join(" and ", at)),
                        Caller.Kind.ANONYMOUS,
                        grants,
                        at,
                        address,
                        credential);
    }

    private @Nullable Client clientWith(Secret token) {
        byte[] offered = token.text().getBytes(UTF_8);
        return Iterables.find(
                clients,
                client -> MessageDigest.isEqual(offered, client.token.text().getBytes(UTF_8)),
                null);
    }

    /** Empty if it was of a token that the settings no longer have. */
    public Optional<Credential> credentialOf(Credential.Stored stored, String salt) {
        return stored.proof() == null
                ? Optional.of(new Credential(null, stored.person(), null, null))
                : clients.stream()
                        .map(Client::token)
                        .filter(token -> Credential.proofOf(token, salt).equals(stored.proof()))
                        .findFirst()
                        .map(Credential::of);
    }

    /** The credential of one of the first release's three tokens, if that is still set. */
    public Optional<Credential> credentialOfSetting(String setting) {
        return clients.stream()
                .filter(client -> client.name.equals(setting))
                .findFirst()
                .map(client -> Credential.of(client.token));
    }
}
