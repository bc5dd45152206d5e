package org.warcline.convert.describe;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonRawValue;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Versioned;
import org.warcline.warc.record.Octets;

/**
 * The block of a metadata record: JSON, which its context makes Dublin Core as well.
 *
 * @param id that of the record which is described
 * @param size of the payload, with its Content-Encoding
 * @param failures what could not be done with it, and why
 */
@JsonPropertyOrder({"@context", "@id", "formatVersion"})
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Description(
        @JsonProperty("@id") @Nullable String id,
        String format,
        long size,
        List<String> digests,
        @Nullable String title,
        List<String> outlinks,
        List<String> conversions,
        List<Failure> failures)
        implements Versioned {
    public static final String MEDIA_TYPE = "application/ld+json";

    private static final int LONGEST_OUTLINKS = 8_000_000;

    /** @param step the name of a rule, or {@code describe} */
    public record Failure(String step, String cause) {}

    @JsonProperty("@context")
    @JsonRawValue
    public String context() {
        return """
                {"dc":"http://purl.org/dc/terms/","format":"dc:format","size":"dc:extent","digests":"dc:identifier",\
                "title":"dc:title","outlinks":{"@id":"dc:references","@type":"@id"},\
                "conversions":{"@id":"dc:hasFormat","@type":"@id"}}""";
    }

    /** What a page links to or embeds, each once and without its fragment. */
    public static List<String> outlinks(Document page) throws IOException {
        long length = 0;
        Set<String> written = new HashSet<>();
        Set<String> links = new LinkedHashSet<>();
        for (Element element : page.select("[href], [src]")) {
            String attribute = element.hasAttr("href") ? "href" : "src";
            if (!element.normalName().equals("base")
                    && !element.attr(attribute).startsWith("#")
                    && written.add(withoutFragment(element.attr(attribute)))) {
                String url = withoutFragment(element.absUrl(attribute));
                // A long base URL makes every short link long.
                length += url.startsWith("data:") ? 0 : url.length();
                if (length > LONGEST_OUTLINKS) {
                    throw new IOException("its links come to more than the limit of 8 million characters");
                }
                if (!url.isEmpty()
                        && !url.regionMatches(true, 0, "javascript:", 0, 11)
                        && !url.regionMatches(true, 0, "data:", 0, 5)) {
                    links.add(Octets.escapeBlanks(url));
                }
            }
        }
        return List.copyOf(links);
    }

    private static String withoutFragment(String url) {
        return url.indexOf('#') < 0 ? url : url.substring(0, url.indexOf('#'));
    }
}
