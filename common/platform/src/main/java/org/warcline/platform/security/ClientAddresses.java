package org.warcline.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import io.micronaut.http.HttpHeaders;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.platform.rights.AddressRange;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.value.Secret;

/** Tells from which address a request has come. A header counts only if it is from a trusted proxy, or from another service. */
@Singleton
public final class ClientAddresses {
    /** With it, index-service tells the service behind it whom it is asking for. */
    public static final String RELAYED = "warcline-client";

    private final List<AddressRange> proxies;
    private final Secret key;

    public ClientAddresses(Settings settings) {
        this.proxies = ranges(settings.access().trustedProxies());
        this.key = settings.tokens().write();
    }

    static List<AddressRange> ranges(List<String> texts) {
        return texts.stream()
                .map(text -> AddressRange.parse(text).orElseThrow())
                .toList();
    }

    /** Null if a proxy has not said, or has said something that is no address. */
    @Nullable
    InetAddress of(InetAddress peer, HttpHeaders headers) {
        String relayed = headers.get(RELAYED);
        if (relayed != null) {
            InetAddress named = parse(relayed.replaceFirst(" .*", ""));
            return key.isSet()
                            && MessageDigest.isEqual(
                                    relayed.getBytes(UTF_8), relay(named).getBytes(UTF_8))
                    ? named
                    : null;
        }
        // Each proxy adds the address that it has seen, so all before the last untrusted one may be made up.
        InetAddress address = peer;
        List<String> hops = isProxy(peer)
                ? Splitter.on(',').trimResults().splitToList(String.join(",", headers.getAll("X-Forwarded-For")))
                : List.of();
        for (int hop = hops.size() - 1; address != null && isProxy(address); hop--) {
            address = hop < 0 ? null : parse(hops.get(hop));
        }
        return address;
    }

    /** The value of {@link #RELAYED}. Only a holder of the write token can make one. */
    public String relay(@Nullable InetAddress address) {
        String text = address == null ? "unknown" : InetAddresses.toAddrString(address);
        return key.isSet() ? text + " " + Credential.proofOf(key, RELAYED + text) : text;
    }

    private boolean isProxy(InetAddress address) {
        return proxies.stream().anyMatch(range -> range.contains(address));
    }

    /** Some proxies add the port. */
    private static @Nullable InetAddress parse(String text) {
        try {
            return InetAddresses.forString(HostAndPort.fromString(text).getHost());
        } catch (IllegalArgumentException noAddress) {
            return null;
        }
    }
}
