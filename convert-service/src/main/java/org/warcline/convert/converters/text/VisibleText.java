package org.warcline.convert.converters.text;

import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** The title and the visible text of a page, a line for each block. */
final class VisibleText implements NodeFilter {
    private static final Set<String> UNSEEN = Set.of("script", "style", "template", "head");

    private final StringBuilder text = new StringBuilder();
    private boolean spaceDue;
    private int preformatted;

    static String of(Document page) {
        VisibleText lines = new VisibleText();
        lines.text.append(page.title());
        lines.endLine();
        page.filter(lines);
        lines.endLine();
        return lines.text.toString();
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words) {
            add(words.getWholeText());
        } else if (node instanceof Element element) {
            if (UNSEEN.contains(element.normalName())) {
                return FilterResult.SKIP_ENTIRELY;
            }
            edge(element, 1);
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            edge(element, -1);
        }
        return FilterResult.CONTINUE;
    }

    private void edge(Element element, int direction) {
        switch (element.normalName()) {
            case "td", "th", "option", "button" -> spaceDue = true;
            case "br" -> endLine();
            case "ins", "del" -> {}
            default -> {
                if (element.isBlock()) {
                    endLine();
                }
            }
        }
        preformatted += element.normalName().equals("pre") ? direction : 0;
    }

    private void add(String words) {
        if (preformatted > 0) {
            text.append(words.replace("\r\n", "\n"));
            return;
        }
        char[] letters = words.toCharArray();
        for (int start = 0, end; start < letters.length; start = end + 1) {
            end = endOfWord(letters, start);
            if (end > start) {
                if (spaceDue && !atLineStart()) {
                    text.append(' ');
                }
                text.append(letters, start, end - start);
            }
            spaceDue = end < letters.length;
        }
    }

    private static int endOfWord(char[] letters, int start) {
        int end = start;
        while (end < letters.length && letters[end] > ' ' && letters[end] != '\u00a0') {
            end++;
        }
        return end;
    }

    private boolean atLineStart() {
        return text.length() == 0 || text.charAt(text.length() - 1) == '\n';
    }

    private void endLine() {
        if (!atLineStart()) {
            text.append('\n');
        }
    }
}
