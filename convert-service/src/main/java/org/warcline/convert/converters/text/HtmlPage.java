package org.warcline.convert.converters.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.warcline.convert.identify.PayloadBytes;

/** A parsed HTML page. */
public final class HtmlPage {
    private static final int DECLARED_WITHIN = 5120;
    private static final Pattern DECLARATION =
            Pattern.compile("(?i)<(?:meta|\\?xml)[^<>]*(?:charset|encoding)\\s*=[^<>]*");

    private final Charset charset;
    private final Document document;
    private final Supplier<String> text;

    public HtmlPage(PayloadBytes input, String url, String contentType) throws IOException {
        Matcher declared = DECLARATION.matcher(new String(input.start(DECLARED_WITHIN), ISO_8859_1));
        this.charset = PageCharsetFinder.of(input, List.of(contentType, declared.find() ? declared.group() : ""));
        try (Reader html = PageCharsetFinder.reader(input, charset)) {
            this.document = Parser.htmlParser().parseInput(html, url);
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
