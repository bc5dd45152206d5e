package org.warcline.index.search;

import com.google.common.base.Ascii;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.search.text.HostNames;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.warc.url.UrlPattern;

/**
 * A search.
 *
 * @param host it stands for the hosts below it too, and without a port for all ports
 * @param offset how many of the hits to pass over
 * @param counts whether to count the hits by year, host, format and language
 */
public record SearchQuery(
        SearchTerms terms,
        @Nullable String collection,
        @Nullable String type,
        @Nullable String language,
        @Nullable HostNames host,
        TimestampRange period,
        int offset,
        int limit,
        boolean counts) {
    static final int DEEPEST = 10_000;

    public static SearchQuery parse(SearchParameters parameters) {
        return new SearchQuery(
                parameters.q() == null && parameters.isAsked()
                        ? SearchTerms.NONE
                        : ParameterParser.valid(
                                "q",
                                SearchTerms.parse(ParameterParser.required("q", parameters.q())),
                                "from 1 to 32 words or phrases to look for, in up to 500 characters"),
                parameters.collection(),
                parameters.type() == null
                        ? null
                        : lowerCase(
                                "type",
                                parameters.type(),
                                "annotation|[a-z-]+/[\\w.+*-]+",
                                "a media type such as application/pdf or text/*, or annotation"),
                parameters.language() == null
                        ? null
                        : lowerCase(
                                "language", parameters.language(), "[a-z]{1,8}", "the code of a language, such as fr"),
                parameters.host() == null ? null : host(parameters.host()),
                TimestampRange.parseTyped(parameters.from(), parameters.to()),
                parameters.offset(),
                parameters.limit(),
                parameters.counts());
    }

    private static String lowerCase(String name, String text, String form, String expected) {
        return ParameterParser.valid(
                name, Optional.of(Ascii.toLowerCase(text.strip())).filter(value -> value.matches(form)), expected);
    }

    private static HostNames host(String typed) {
        String host = typed.strip().replaceFirst("^([^/]*://)?(\\*\\.)?", "");
        return HostNames.ofKey(UrlPattern.of("*." + host).key());
    }
}
