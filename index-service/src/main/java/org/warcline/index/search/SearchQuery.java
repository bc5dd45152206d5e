package org.warcline.index.search;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.archive.takedown.Scope;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.warc.url.UrlPattern;

/**
 * A search.
 *
 * @param host the captures of a host and of all below it, with their companions, or null for any
 * @param offset how many of the matching texts to pass over
 */
public record SearchQuery(
        SearchTerms terms,
        @Nullable String collection,
        @Nullable String type,
        @Nullable Scope host,
        TimestampRange period,
        int offset,
        int limit) {
    static final int DEEPEST = 10_000;

    public static SearchQuery parse(SearchParameters parameters) {
        return new SearchQuery(
                ParameterParser.valid(
                        "q",
                        SearchTerms.parse(ParameterParser.required("q", parameters.q())),
                        "from 1 to 32 words or phrases to look for, in up to 500 characters"),
                parameters.collection(),
                parameters.type() == null ? null : mediaType(parameters.type()),
                parameters.host() == null ? null : hostAndBelow(parameters.host()),
                TimestampRange.parse(parameters.from(), parameters.to()),
                parameters.offset(),
                parameters.limit());
    }

    private static String mediaType(String text) {
        return ParameterParser.valid(
                "type",
                Optional.of(Ascii.toLowerCase(text.strip()))
                        .filter(type -> type.matches("annotation|[a-z]+/[\\w.+*-]+")),
                "a media type such as application/pdf or text/*, or annotation");
    }

    private static Scope hostAndBelow(String host) {
        return new Scope(UrlPattern.of("*." + host.strip().replaceFirst("^([^/]*://)?(\\*\\.)?", "")), "", "");
    }

    boolean narrowsCaptures() {
        return host != null || !period.equals(TimestampRange.ALWAYS);
    }

    /** By its position in the index. */
    boolean wants(String position) {
        List<String> parts = Splitter.on(' ').limit(3).splitToList(position);
        return (host == null || host.names(parts.get(0))) && period.contains(parts.get(1));
    }
}
