package org.warcline.api.link;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Octets;
import org.warcline.warc.url.BaseUrl;
import org.warcline.warc.url.Iri;

/**
 * A typed link (RFC 8288).
 *
 * @param anchor its context; null for the resource that it came with
 */
public record Link(
        @Nullable String anchor,
        String rel,
        String href,
        @Nullable String type,
        @Nullable String profile) {
    private static final String PARAMETER =
            "\\s*+;\\s*+([\\w*-]++)(?:\\s*+=\\s*+(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|([^\\s;,]*+)))?";
    private static final Pattern ONE_PARAMETER = Pattern.compile(PARAMETER);
    private static final Pattern VALUE = Pattern.compile("<([^<>]*+)>((?:" + PARAMETER + ")*+)");

    public static Link of(String rel, String href) {
        return new Link(null, rel, href, null, null);
    }

    public static Link of(String rel, String href, @Nullable String type) {
        return new Link(null, rel, href, type, null);
    }

    public Link from(String context) {
        return new Link(context, rel, href, type, profile);
    }

    /**
     * From a Link header, or a link set in its syntax. What is relative is resolved against the URL that it came from.
     */
    public static List<Link> parse(String text, String base) {
        BaseUrl url = new BaseUrl(base);
        List<Link> links = new ArrayList<>();
        for (Matcher value = VALUE.matcher(text); value.find(); ) {
            Map<String, String> parameters = new HashMap<>();
            ONE_PARAMETER
                    .matcher(value.group(2))
                    .results()
                    .forEach(found -> parameters.putIfAbsent(
                            Ascii.toLowerCase(found.group(1)),
                            found.group(2) != null
                                    ? found.group(2).replaceAll("\\\\(.)", "$1")
                                    : requireNonNullElse(found.group(3), "")));
            String anchor = Optional.ofNullable(parameters.get("anchor"))
                    .map(url::resolve)
                    .orElse(null);
            for (String rel : relations(parameters.getOrDefault("rel", ""))) {
                links.add(new Link(
                        anchor,
                        rel,
                        url.resolve(value.group(1).strip()),
                        parameters.get("type"),
                        parameters.get("profile")));
            }
        }
        return links;
    }

    public static List<String> relations(String rel) {
        return Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(Ascii.toLowerCase(rel));
    }

    public static String header(List<Link> links) {
        return links.stream().map(Link::toString).collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return "<" + ascii(href) + ">" + parameter("rel", rel) + parameter("type", type) + parameter("profile", profile)
                + parameter("anchor", anchor == null ? null : ascii(anchor));
    }

    private static String ascii(String iri) {
        return Octets.escape(Octets.encode(Iri.of(iri)), c -> c > 0x7f);
    }

    private static String parameter(String name, @Nullable String value) {
        return value == null
                ? ""
                : "; " + name + "=\""
                        + Octets.escape(Octets.encode(value), c -> c < ' ' || c > '~' || c == '"' || c == '\\') + "\"";
    }
}
