package org.warcline.index.view.rewrite;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter;

/**
 * Makes a parsed page lead into the archive, and takes out what could only act on the live web. The frame's policy
 * would stop scripts and foreign loads without this, but not a link that a reader follows.
 */
final class HtmlRewriter {
    private static final Set<String> LOADED = Set.of("src", "href", "xlink:href", "poster", "background", "data");
    private static final Set<String> LOADING_HREF =
            Set.of("link", "image", "use", "feimage", "pattern", "lineargradient", "radialgradient", "textpath");

    /** A rewritten style sheet no longer has the digest that integrity names. */
    private static final Set<String> DROPPED = Set.of(
            "action",
            "formaction",
            "ping",
            "manifest",
            "integrity",
            "crossorigin",
            "target",
            "download",
            "attributionsrc");

    private static final Pattern CANDIDATE = Pattern.compile("(\\S*[^\\s,])([^,]*+)");
    private static final Pattern SHOWN_LINK = Pattern.compile("(?i)(?<!\\S)(?:stylesheet|icon)(?!\\S)");
    private static final int DEEPEST_SRCDOC = 3;

    private final LinkRewriter links;
    private final int depth;

    private HtmlRewriter(LinkRewriter links, int depth) {
        this.links = links;
        this.depth = depth;
    }

    static String rewrite(Document page, LinkRewriter links) {
        return new HtmlRewriter(links, 0).rewrite(page);
    }

    private String rewrite(Document page) {
        page.filter((node, level) -> {
            if (node instanceof Comment || (node instanceof Element element && !isKept(element))) {
                return NodeFilter.FilterResult.REMOVE;
            }
            if (node instanceof Element element) {
                rewriteElement(element);
            }
            return NodeFilter.FilterResult.CONTINUE;
        });
        page.outputSettings().prettyPrint(false);
        return page.outerHtml();
    }

    private static boolean isKept(Element element) {
        return switch (element.normalName()) {
            case "script", "base" -> false;
            case "link" -> SHOWN_LINK.matcher(element.attr("rel")).find();
            // The page is sent in UTF-8, and its own policy would refuse the archive's addresses.
            case "meta" -> !element.hasAttr("charset") && (!element.hasAttr("http-equiv") || isRefresh(element));
            // In SVG, these can change where a link leads.
            case "set", "animate" -> !element.attr("attributeName").contains("href");
            default -> true;
        };
    }

    static boolean isRefresh(Element meta) {
        return Ascii.equalsIgnoreCase(meta.attr("http-equiv").strip(), "refresh");
    }

    private void rewriteElement(Element element) {
        boolean leavesPage = false;
        for (Attribute attribute : element.attributes().asList()) {
            String name = Ascii.toLowerCase(attribute.getKey());
            boolean isFollowed =
                    (name.equals("href") || name.endsWith(":href")) && !LOADING_HREF.contains(element.normalName());
            Optional<String> value =
                    isFollowed ? links.toPage(attribute.getValue()) : valueOf(element, name, attribute.getValue());
            if (value.isEmpty()) {
                element.attributes().remove(attribute.getKey());
            } else if (!value.get().equals(attribute.getValue())) {
                element.attributes().put(attribute.getKey(), value.get());
            }
            leavesPage |=
                    isFollowed && value.filter(link -> !link.startsWith("#")).isPresent();
        }
        if (leavesPage) {
            // The next page brings its own banner.
            element.attr("target", "_top");
        }
        if (element.nameIs("style")) {
            element.dataNodes().forEach(css -> css.setWholeData(CssRewriter.rewrite(css.getWholeData(), links)));
            element.textNodes().forEach(css -> css.text(CssRewriter.rewrite(css.getWholeText(), links)));
        }
    }

    /** Empty if the attribute is to go. */
    private Optional<String> valueOf(Element element, String name, String value) {
        if (DROPPED.contains(name) || name.startsWith("on")) {
            return Optional.empty();
        }
        if (LOADED.contains(name)) {
            return links.toContent(value);
        }
        return switch (name) {
            case "style" -> Optional.of(CssRewriter.rewrite(value, links));
            case "srcset", "imagesrcset" -> Optional.of(srcset(value));
            case "srcdoc" ->
                Optional.of(value)
                        .filter(any -> depth < DEEPEST_SRCDOC)
                        .map(html -> new HtmlRewriter(links, depth + 1)
                                .rewrite(ArchivedPage.parse(html, Parser.htmlParser())));
            case "content" -> isRefresh(element) ? refresh(value) : Optional.of(value);
            default -> Optional.of(value);
        };
    }

    private String srcset(String candidates) {
        return CANDIDATE
                .matcher(candidates)
                .results()
                .flatMap(candidate -> links
                        .toContent(CharMatcher.is(',').trimLeadingFrom(candidate.group(1)))
                        .map(path -> path + candidate.group(2).stripTrailing())
                        .stream())
                .collect(Collectors.joining(", "));
    }

    private Optional<String> refresh(String content) {
        return MetaRefresh.parse(content)
                .flatMap(refresh -> links.toContent(refresh.url())
                        .filter(path -> path.startsWith("/"))
                        .map(path -> refresh.seconds() + "; url=" + path));
    }
}
