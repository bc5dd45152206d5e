package org.warcline.convert.converters.text;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Supplier;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.warcline.convert.identify.PayloadBytes;
import org.warcline.platform.text.Outlinks;
import org.warcline.platform.text.PageCharsetFinder;

/** A parsed HTML page. */
public final class HtmlPage {

    private final Charset charset;
    private final Document document;
    private final Supplier<String> text;

    public HtmlPage(PayloadBytes input, String url, String contentType) throws IOException {
        this.charset = PageCharsetFinder.of(input.bytes(), contentType, true);
        try (Reader html = PageCharsetFinder.reader(input.bytes(), charset)) {
            Parser parser = Parser.htmlParser();
            if (Ascii.toLowerCase(contentType).startsWith("application/xhtml+xml")) {
                // In HTML, <title/> or <script/> would swallow the rest of the page.
                parser.tagSet().onNewTag(tag -> tag.set(Tag.SelfClose));
            }
            this.document = parser.parseInput(html, url);
        }
        this.text = Suppliers.memoize(() -> VisibleText.of(document));
    }

    public Charset charset() {
        return charset;
    }

    public String title() {
        return document.title();
    }

    /** Empty if the page does not say. */
    public String declaredLanguage() {
        Element root = document.firstElementChild();
        return root == null
                ? ""
                : root.attr(root.hasAttr("lang") ? "lang" : "xml:lang").strip();
    }

    public String text() {
        return text.get();
    }

    public List<String> outlinks() throws IOException {
        return Outlinks.of(document);
    }
}
