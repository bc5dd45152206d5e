package org.warcline.index.cdx.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.index.cdx.IndexFixture;

/** Makes queries from query strings. An empty parameter counts as absent, as it does in a request. */
final class CdxQueries {
    private final Map<String, List<String>> values;

    private CdxQueries(String query) {
        values = new QueryStringDecoder(query, UTF_8, false, 100, true).parameters();
    }

    static CdxQuery parse(String query) {
        return CdxQuery.parse(new CdxQueries(query).parameters());
    }

    static String answer(IndexFixture fixture, String query) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        parse(query).writeTo(fixture.index(), out::write);
        return out.toString(UTF_8);
    }

    private CdxParameters parameters() {
        return new CdxParameters(
                text("url"),
                text("urlkey"),
                text("digest"),
                text("method"),
                text("requestBody"),
                choice("matchType", CdxSelection.Match.class),
                text("from"),
                text("to"),
                text("closest") == null ? null : ParameterParser.time("closest", text("closest")),
                choice("sort", CdxSelection.Sort.class),
                values.getOrDefault("filter", List.of()),
                false,
                text("collapse"),
                text("collapseToFirst"),
                text("collapseToLast"),
                text("limit") == null ? null : Long.valueOf(text("limit")),
                null,
                text("showResumeKey") != null,
                text("resumeKey"),
                text("fl"),
                text("output") == null ? CdxFormat.CDX : choice("output", CdxFormat.class));
    }

    private String text(String name) {
        return ParameterParser.single(name, values.getOrDefault(name, List.of()));
    }

    private <T> T choice(String name, Class<T> type) {
        return text(name) == null ? null : ParameterParser.choice(name, text(name), type);
    }
}
