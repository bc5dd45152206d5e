package org.warcline.api.http;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.net.InetAddresses;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.warc.framing.RefusedException;

/** The places that the operator lets Warcline contact: whole hosts, all hosts below a domain as {@code *.example.org}, or URLs and all below them. */
public record AllowedUrls(List<String> entries, String setting) {
    private static final Pattern DOMAIN = Pattern.compile("((?:\\w+://)?)\\*(\\.[^:/*]+)(.*)");

    /** @param setting what to tell a person to add a root to */
    public AllowedUrls {
        entries = List.copyOf(entries);
    }

    /** The whole of a URL's scheme, host and port. */
    public static String origin(URI url) {
        return url.getScheme() + "://" + url.getRawAuthority();
    }

    public boolean allow(URI url) {
        return find(url).isPresent();
    }

    /** The longest root that holds a URL. */
    public Optional<String> find(URI url) {
        String path = requireNonNullElse(url.getPath(), "");
        // A server would resolve these, and so leave the root.
        if (url.getHost() == null
                || url.getRawUserInfo() != null
                || Pattern.compile("[/\\\\](\\.|%2[eE]){2}([/\\\\;]|$)")
                        .matcher(path)
                        .find()) {
            return Optional.empty();
        }
        return entries.stream()
                .filter(entry -> HttpUrl.base(rootFor(entry, url))
                        .filter(root -> holds(root, url))
                        .isPresent())
                .max(Comparator.comparingInt(String::length));
    }

    public static boolean isDomain(String entry) {
        return DOMAIN.matcher(entry).matches();
    }

    /** An entry as a URL, with the scheme and the host of another where it leaves those open. */
    private static String rootFor(String entry, URI url) {
        Matcher domain = DOMAIN.matcher(entry);
        String root = domain.matches()
                        && Ascii.toLowerCase(url.getHost()).endsWith(Ascii.toLowerCase(domain.group(2)))
                        && !InetAddresses.isUriInetAddress(url.getHost())
                ? domain.group(1) + url.getHost() + domain.group(3)
                : entry;
        return root.contains("://") ? root : url.getScheme() + "://" + root;
    }

    private static boolean holds(URI root, URI url) {
        return Ascii.equalsIgnoreCase(root.getScheme(), url.getScheme())
                && Ascii.equalsIgnoreCase(root.getHost(), url.getHost())
                && port(root) == port(url)
                && (url.getPath() + "/").startsWith(root.getPath() + "/");
    }

    private static int port(URI url) {
        return url.getPort() >= 0 ? url.getPort() : Ascii.equalsIgnoreCase(url.getScheme(), "https") ? 443 : 80;
    }

    public void require(URI url) throws RefusedException {
        if (!allow(url)) {
            throw new RefusedException("%s is not among the places that may be contacted. Add it to %s."
                    .formatted(HttpUrl.shown(url), setting));
        }
    }
}
