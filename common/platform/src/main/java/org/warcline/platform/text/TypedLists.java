package org.warcline.platform.text;

import com.google.common.base.CharMatcher;
import java.util.List;

/** Reads lists that have one item on each line, such as lists of URLs. */
public final class TypedLists {
    private static final CharMatcher BLANKS = CharMatcher.whitespace().or(CharMatcher.anyOf("\ufeff\u200b\u001a"));

    private TypedLists() {}

    /** All lines, without the blanks around them. */
    public static List<String> lines(String text) {
        return text.lines().map(BLANKS::trimFrom).toList();
    }

    /** A URL may have the quotes or the empty cells that a spreadsheet adds. A line that begins with # is a comment. */
    public static List<String> urls(String text) {
        return lines(text).stream()
                .map(line -> withoutQuotes(line.replaceFirst("[,;\t]+$", "")))
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }

    private static String withoutQuotes(String cell) {
        return cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"")
                ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"").strip()
                : cell;
    }
}
