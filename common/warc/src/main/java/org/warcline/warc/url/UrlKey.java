package org.warcline.warc.url;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.math.BigInteger;
import java.net.IDN;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Octets;
import org.warcline.warc.record.WarcRecord;

/**
 * The URL key (SURT) as pywb computes it. A key made by another recipe is not found by its clients, so the oddities
 * here are deliberate. Archived URLs are often invalid, so none of this uses {@code URI}.
 */
public final class UrlKey {
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*+:");
    private static final Pattern DOUBLED_SCHEME = Pattern.compile("^(?:https?://)+(?=https?://)");
    private static final Pattern WWW = Pattern.compile("^www\\d*\\.");
    private static final Pattern NUMERIC_HOST = Pattern.compile("\\d{1,20}(\\.\\d{1,20}){0,3}");
    private static final Pattern ASP_SESSION =
            Pattern.compile("(?<=/)\\((?:(?:[a-z]\\([0-9a-z]{24}\\))+|[0-9a-z]{24})\\)/(?=[^?]+\\.aspx)");
    private static final List<Pattern> SESSION_PARAMETERS = Stream.of(
                    "jsessionid=[0-9a-z]{32}",
                    "phpsessid=[0-9a-z]{32}",
                    "sid=[0-9a-z]{32}",
                    "aspsessionid[a-z]{8}=[a-z]{24}",
                    "cfid=[^&]+&cftoken=[^&]+")
            .map(parameter -> Pattern.compile(parameter + "(?:&|$)"))
            .toList();
    private static final Comparator<String> BY_NAME_THEN_VALUE = Comparator.<String, String>comparing(
                    pair -> pair.indexOf('=') < 0 ? pair : pair.substring(0, pair.indexOf('=')))
            .thenComparing(Comparator.naturalOrder());

    private UrlKey() {}

    /** The key is ASCII and holds no blank. */
    public static String of(String url) {
        String rest =
                Octets.encode(url).trim().replace("\t", "").replace("\r", "").replace("\n", "");
        if (rest.isEmpty()) {
            return "-";
        }
        if (rest.startsWith("filedesc")) {
            return verbatim(rest);
        }
        String whole = rest;
        if (!SCHEME.matcher(rest).lookingAt()) {
            rest = "http://" + rest;
        }
        if (rest.startsWith("http", rest.indexOf(':') + 3)) {
            rest = DOUBLED_SCHEME.matcher(rest).replaceFirst("");
        }
        String scheme = Ascii.toLowerCase(before(rest, ':'));
        rest = before(rest.substring(scheme.length() + 1), '#');
        String query = rest.indexOf('?') < 0 ? "" : query(rest.substring(rest.indexOf('?') + 1));
        rest = before(rest, '?');
        String authority = "";
        if (rest.startsWith("//")) {
            authority = before(rest.substring(2), '/');
            rest = rest.substring(2 + authority.length());
        }
        if (authority.isEmpty() && scheme.startsWith("http")) {
            rest = rest.replaceFirst("^/+", "");
            authority = before(rest, '/');
            rest = rest.substring(authority.length());
        }
        if (authority.isEmpty()) {
            return scheme + ":" + tidy(Octets.unescapeFully(rest)) + query;
        }
        String hostAndPort = hostAndPort(scheme, authority.substring(authority.lastIndexOf('@') + 1));
        return hostAndPort == null
                ? verbatim(whole)
                : hostAndPort + ")" + tidy(resolve(Octets.unescapeFully(rest))) + query;
    }

    /** What the keys of all URLs that begin with this one begin with. */
    public static String prefix(String url) {
        String key = of(url);
        if (url.endsWith("/") && !key.endsWith("/")) {
            return key + "/";
        }
        return url.endsWith("?") && !key.contains("?") ? key + "?" : key;
    }

    private static String verbatim(String url) {
        return Octets.escape(url, c -> c <= ' ' || c >= 0x7f);
    }

    private static String before(String text, char stop) {
        int at = text.indexOf(stop);
        return at < 0 ? text : text.substring(0, at);
    }

    /** Null if the port is no number. */
    private static @Nullable String hostAndPort(String scheme, String authority) {
        int colon = authority.indexOf(':', authority.startsWith("[") ? Math.max(0, authority.indexOf(']')) : 0);
        String host = colon < 0 ? authority : authority.substring(0, colon);
        String digits = colon < 0 ? "" : authority.substring(colon + 1).replaceFirst(":+$", "");
        long port = digits.isEmpty() ? 0 : WarcRecord.number(digits).orElse(-1);
        if (port < 0 || port > 65_535) {
            return null;
        }
        boolean usual = port == 0 || (port == 80 && scheme.equals("http")) || (port == 443 && scheme.equals("https"));
        List<String> labels = Arrays.asList(host(host).split("\\.", -1));
        Collections.reverse(labels);
        return String.join(",", labels) + (usual ? "" : ":" + port);
    }

    private static String host(String written) {
        String host = Octets.unescapeFully(written.startsWith("[") ? before(written.substring(1), ']') : written);
        if (!Octets.isAscii(host)) {
            host = punycode(host);
        }
        host = CharMatcher.is('.').trimFrom(host.replace("..", "."));
        if (!host.isEmpty()
                && host.charAt(0) <= '9'
                && NUMERIC_HOST.matcher(host).matches()) {
            return dottedQuad(host);
        }
        host = escape(host);
        return host.startsWith("www") ? WWW.matcher(host).replaceFirst("") : host;
    }

    private static String punycode(String host) {
        try {
            return Octets.utf8(host)
                    .map(name -> IDN.toASCII(name, IDN.ALLOW_UNASSIGNED))
                    .orElse(host);
        } catch (IllegalArgumentException noDomainName) {
            return host;
        }
    }

    /** As inet_aton: a leading 0 means octal, and the last number fills the bytes that are left. */
    private static String dottedQuad(String host) {
        String[] parts = host.split("\\.");
        long address = 0;
        try {
            for (int i = 0; i < parts.length; i++) {
                int bits = i < parts.length - 1 ? 8 : 32 - 8 * i;
                long part = parts.length == 1
                        ? new BigInteger(host).longValue() & 0xffffffffL
                        : Long.parseLong(parts[i], parts[i].startsWith("0") ? 8 : 10);
                if (part >> bits != 0) {
                    return host;
                }
                address = address << bits | part;
            }
        } catch (NumberFormatException noAddress) {
            return host;
        }
        return (address >> 24) + "." + ((address >> 16) & 255) + "." + ((address >> 8) & 255) + "." + (address & 255);
    }

    private static String resolve(String path) {
        if (!path.isEmpty() && !path.contains("/.") && !path.contains("//")) {
            return path;
        }
        List<String> kept = new ArrayList<>();
        for (String segment : path.substring(Math.min(1, path.length())).split("/", -1)) {
            if (segment.equals("..") && !kept.isEmpty()) {
                kept.remove(kept.size() - 1);
            } else if (!segment.equals(".")) {
                kept.add(segment);
            }
        }
        kept.removeIf(String::isEmpty);
        return "/" + String.join("/", kept);
    }

    private static String tidy(String unescapedPath) {
        String path = escape(unescapedPath);
        if (path.contains(")/")) {
            path = ASP_SESSION.matcher(path).replaceAll("");
        }
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    private static String query(String written) {
        String query = escape(Octets.unescapeFully(written));
        if (query.contains("id")) {
            for (Pattern parameter : SESSION_PARAMETERS) {
                query = withoutLast(parameter, query);
            }
        }
        String[] pairs = query.split("&", -1);
        Arrays.sort(pairs, BY_NAME_THEN_VALUE);
        return query.isEmpty() ? "" : "?" + String.join("&", pairs);
    }

    private static String withoutLast(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .reduce((earlier, later) -> later)
                .map(last -> text.substring(0, last.start()) + text.substring(last.end()))
                .orElse(text);
    }

    private static String escape(String octets) {
        return Ascii.toLowerCase(Octets.escape(octets, c -> c <= ' ' || c >= 0x7f || c == '#' || c == '%'));
    }
}
