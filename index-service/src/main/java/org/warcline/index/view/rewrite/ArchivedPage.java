package org.warcline.index.view.rewrite;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** An HTML page, parsed as a browser would parse it. */
public final class ArchivedPage {
    private static final int MOST_ELEMENTS = 400_000;

    /** A page with scripts and less text than this is taken for one that they would fill. */
    private static final int LITTLE_TEXT = 200;

    private static final Pattern SCRIPT_TYPE = Pattern.compile("(?i)\\s*(|module|.*(?:java|ecma|j|vb)script.*)\\s*");

    /** What a page loses because no script is run. */
    public enum Scripts {
        NONE,
        USED,
        NEEDED
    }

    private final Document document;
    private final LinkRewriter links;

    /** @param isXml whether it was served as XHTML */
    public ArchivedPage(String html, boolean isXml, LinkRewriter links) {
        this.document = parse(html, isXml ? Parser.xmlParser() : Parser.htmlParser());
        this.links = links;
        Optional.ofNullable(document.selectFirst("base[href]")).ifPresent(base -> links.setBase(base.attr("href")));
    }

    static Document parse(String html, Parser parser) {
        try (StreamParser parsing = new StreamParser(parser).parse(html, "")) {
            if (parsing.stream().limit(MOST_ELEMENTS).count() == MOST_ELEMENTS) {
                throw new PageTooLargeException("400,000 elements");
            }
            return parsing.document();
        }
    }

    /** Empty if it has none. */
    public String title() {
        return document.title();
    }

    public Scripts scripts() {
        if (document.getElementsByTag("script").stream()
                .noneMatch(script -> SCRIPT_TYPE.matcher(script.attr("type")).matches())) {
            return Scripts.NONE;
        }
        return document.text().length() < LITTLE_TEXT ? Scripts.NEEDED : Scripts.USED;
    }

    /** With an absolute URL. One that is only for browsers without scripts would lead away from the page's content. */
    public Optional<MetaRefresh> refresh() {
        return document.getElementsByTag("meta").stream()
                .filter(meta -> HtmlRewriter.isRefresh(meta) && meta.closest("noscript") == null)
                .findFirst()
                .flatMap(meta -> MetaRefresh.parse(meta.attr("content")))
                .flatMap(refresh -> links.absolute(refresh.url()).map(url -> new MetaRefresh(refresh.seconds(), url)));
    }

    /** It changes the parsed page, so it is the last thing to ask for. */
    public String rewritten() {
        return HtmlRewriter.rewrite(document, links);
    }
}
