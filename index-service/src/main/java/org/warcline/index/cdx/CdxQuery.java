package org.warcline.index.cdx;

import com.google.common.collect.Iterators;
import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.store.CdxIndex;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.record.WarcRecord;
import org.warcline.warc.url.UrlKey;

/**
 * A question to the index.
 *
 * @param key a URL key, or the start of one
 */
public record CdxQuery(String key, boolean isPrefix, int limit, CdxLines output) {
    private static final Set<String> KNOWN = Set.of("url", "matchType", "limit", "output");

    /**
     * Without a URL, it asks for the whole collection. A parameter that would be ignored is refused, because the answer
     * would look right and be wrong.
     *
     * @throws IllegalArgumentException with the name of the parameter that is wrong
     */
    public static CdxQuery parse(Map<String, String> parameters) {
        for (String name : parameters.keySet()) {
            if (!KNOWN.contains(name)) {
                throw new IllegalArgumentException(
                        "The parameter " + name + " is not supported. Use url, matchType, limit and output.");
            }
        }
        String url = parameters.getOrDefault("url", "*");
        String match = parameters.getOrDefault("matchType", url.endsWith("*") ? "prefix" : "exact");
        if (!(match.equals("exact") || match.equals("prefix")) || url.startsWith("*.")) {
            throw new IllegalArgumentException("The parameter matchType must be exact or prefix.");
        }
        long limit = parameters.containsKey("limit")
                ? WarcRecord.number(parameters.get("limit")).orElse(-2)
                : -1;
        if (limit < -1) {
            throw new IllegalArgumentException("The parameter limit must be a whole number, 0 or more.");
        }
        CdxLines output = switch (parameters.getOrDefault("output", "cdx")) {
            case "cdx", "text" -> CdxLines.CDX;
            case "cdxj" -> CdxLines.CDXJ;
            default -> throw new IllegalArgumentException("The parameter output must be cdx or cdxj.");
        };
        String start = url.endsWith("*") ? url.substring(0, url.length() - 1) : url;
        String key = match.equals("exact") ? UrlKey.of(url) : start.isEmpty() ? "" : UrlKey.prefix(start);
        return new CdxQuery(key, match.equals("prefix"), limit > Integer.MAX_VALUE ? -1 : (int) limit, output);
    }

    public void answer(CdxIndex index, Sink out) throws IOException {
        Iterator<StoredRecord> found = isPrefix ? index.prefix(key) : index.exact(key, "");
        output.write(index, limit < 0 ? found : Iterators.limit(found, limit), out);
    }
}
