package org.warcline.index.publish.export;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.warcline.api.export.ExportFormat;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.index.console.page.TemplateFormat;
import org.warcline.platform.text.TypedLists;
import org.warcline.warc.url.UrlPattern;

/**
 * What was typed into the console's export form.
 *
 * @param downloads whether the count has been seen, and the file is wanted
 */
public record ExportForm(String url, String q, String type, String from, String to, String format, boolean downloads) {
    /** With the names that the form gives them. Catalogue records are no captures, so it has no count for those. */
    public static final Map<String, String> FORMATS =
            ImmutableMap.of("wacz", "WACZ", "warc", "WARC", "bagit", "BagIt", "parquet", "Parquet");

    static final ExportForm EMPTY = new ExportForm("", "", "", "", "", "wacz", false);

    static ExportForm parse(String body) {
        Map<String, List<String>> fields = fieldsOf(body);
        UnaryOperator<String> field =
                name -> String.join("\n", fields.getOrDefault(name, List.of())).strip();
        return new ExportForm(
                field.apply("url"),
                field.apply("q"),
                field.apply("type"),
                field.apply("from"),
                field.apply("to"),
                FORMATS.containsKey(field.apply("format")) ? field.apply("format") : "wacz",
                fields.containsKey("download"));
    }

    private static Map<String, List<String>> fieldsOf(String body) {
        try {
            return new QueryStringDecoder(body, false).parameters();
        } catch (IllegalArgumentException malformed) {
            throw new HttpStatusException(HttpStatus.BAD_REQUEST, "The form is not URL-encoded.");
        }
    }

    ExportParameters parameters() {
        List<String> urls = TypedLists.urls(url);
        for (String pattern : urls) {
            try {
                UrlPattern.parse(pattern);
            } catch (IllegalArgumentException e) {
                throw new InvalidParameterException(
                        "url", "list has \"" + TemplateFormat.brief(pattern) + "\", but a line " + e.getMessage());
            }
        }
        return new ExportParameters(
                urls,
                from,
                to,
                type.isEmpty() ? List.of() : List.of(type),
                Strings.emptyToNull(q),
                ParameterParser.choice("format", format, ExportFormat.class),
                null);
    }

    /** The field beside which it is said that nothing matches. */
    String firstFilledField() {
        return ImmutableMap.of("url", url, "q", q, "type", type, "from", from, "to", to).entrySet().stream()
                .filter(field -> !field.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("url");
    }

    public boolean hasConditions() {
        return !(url + q + type + from + to).isEmpty();
    }
}
