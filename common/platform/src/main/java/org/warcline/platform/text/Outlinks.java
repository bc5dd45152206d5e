package org.warcline.platform.text;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.warcline.warc.url.BaseUrl;
import org.warcline.warc.url.Iri;

/** What a page links to or embeds, each once and without its fragment. */
public final class Outlinks {
    private static final int LONGEST = 8_000_000;
    private static final CharMatcher CONTROL = CharMatcher.inRange('\0', '\u001f');

    private Outlinks() {}

    public static List<String> of(Document page) throws IOException {
        // jsoup would parse the base anew for each link.
        BaseUrl base = new BaseUrl(page.baseUri());
        long length = 0;
        Set<String> written = new HashSet<>();
        Set<String> links = new LinkedHashSet<>();
        for (Element element : linking(page)) {
            String attribute = element.hasAttr("href") ? "href" : "src";
            String link = CONTROL.removeFrom(element.attr(attribute)).trim();
            String target = link.indexOf('#') < 0 ? link : link.substring(0, link.indexOf('#'));
            if (!link.startsWith("#")
                    && !target.regionMatches(true, 0, "javascript:", 0, 11)
                    && !target.regionMatches(true, 0, "data:", 0, 5)
                    && written.add(target)) {
                String url = base.resolve(target);
                // A long base URL makes every short link long.
                length += url.length();
                if (length > LONGEST) {
                    throw new IOException("its links come to more than the limit of 8 million characters");
                }
                if (!url.isEmpty()) {
                    links.add(Iri.of(url));
                }
            }
        }
        return List.copyOf(links);
    }

    private static List<Element> linking(Document page) {
        List<Element> linking = new ArrayList<>();
        page.traverse((node, depth) -> {
            if (node instanceof Element element
                    && (element.hasAttr("href") || element.hasAttr("src"))
                    && !element.normalName().equals("base")) {
                linking.add(element);
            }
        });
        return linking;
    }
}
