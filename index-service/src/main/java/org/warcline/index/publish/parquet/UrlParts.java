package org.warcline.index.publish.parquet;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.net.InetAddresses;
import com.google.common.net.InternetDomainName;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A URL in the parts that Common Crawl's columnar index has. Archived URLs are often invalid, so any part may be missing. */
record UrlParts(
        @Nullable String protocol,
        @Nullable String host,
        @Nullable Integer port,
        @Nullable String path,
        @Nullable String query) {
    private static final Pattern FORM = Pattern.compile(
            "(?s)([A-Za-z][A-Za-z0-9+.-]*):(?://(?:[^/?#]*@)?(\\[[^]/]*]|[^:/?#]*)(?::(\\d{0,5}))?)?([^?#]*)(?:\\?([^#]*))?.*");

    static UrlParts of(String url) {
        Matcher parts = FORM.matcher(url);
        if (!parts.matches()) {
            return new UrlParts(null, null, null, null, null);
        }
        String host = Strings.emptyToNull(
                Strings.nullToEmpty(parts.group(2)).toLowerCase(Locale.ROOT).replaceFirst("\\.$", ""));
        return new UrlParts(
                Ascii.toLowerCase(parts.group(1)),
                host,
                Ints.tryParse(Strings.nullToEmpty(parts.group(3))),
                parts.group(4),
                parts.group(5));
    }

    /** From the top-level domain down. An IP address has none. */
    private List<String> labels() {
        return host == null || InetAddresses.isUriInetAddress(host)
                ? List.of()
                : Lists.reverse(Splitter.on('.').splitToList(host));
    }

    /** @param place 1 for the top-level domain */
    @Nullable
    String label(int place) {
        return Iterables.get(labels(), place - 1, null);
    }

    @Nullable
    String reversedHost() {
        return Strings.emptyToNull(String.join(".", labels()));
    }

    /** A part of the host that the Public Suffix List defines, where it has one. */
    @Nullable
    String domain(Predicate<InternetDomainName> has, Function<InternetDomainName, @Nullable InternetDomainName> part) {
        return Optional.ofNullable(host)
                .filter(InternetDomainName::isValid)
                .map(InternetDomainName::from)
                .filter(has)
                .map(part)
                .map(InternetDomainName::toString)
                .orElse(null);
    }

    @Nullable
    String registeredDomain() {
        return domain(InternetDomainName::isUnderRegistrySuffix, InternetDomainName::topDomainUnderRegistrySuffix);
    }
}
