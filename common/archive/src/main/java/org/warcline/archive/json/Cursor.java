package org.warcline.archive.json;

import org.jspecify.annotations.Nullable;

/** A place in compact JSON. A method that meets anything unusual returns null, which sends the text to Jackson. */
final class Cursor {
    private static final String ESCAPES = "\"\\nrt";
    private static final String ESCAPED = "\"\\\n\r\t";
    private static final int LONGEST_NUMBER = 18;

    private final String json;
    private int at;
    private int backslash = -1;

    Cursor(String json) {
        this.json = json;
    }

    boolean isAtEnd() {
        return at == json.length();
    }

    boolean skip(char expected) {
        boolean there = at < json.length() && json.charAt(at) == expected;
        at += there ? 1 : 0;
        return there;
    }

    boolean skip(String expected) {
        boolean there = json.startsWith(expected, at);
        at += there ? expected.length() : 0;
        return there;
    }

    /** Not below zero. */
    @Nullable
    Long number() {
        long number = 0;
        int start = at;
        for (char c; at < json.length() && (c = json.charAt(at)) >= '0' && c <= '9'; at++) {
            number = number * 10 + (c - '0');
        }
        return at == start || at - start > (json.charAt(start) == '0' ? 1 : LONGEST_NUMBER) ? null : number;
    }

    @Nullable
    String text() {
        StringBuilder unescaped = null;
        for (boolean open = skip('"'); open; ) {
            int quote = json.indexOf('"', at);
            if (backslash < at) {
                backslash = json.indexOf('\\', at) & Integer.MAX_VALUE;
            }
            if (quote >= 0 && quote < backslash) {
                String rest = json.substring(at, quote);
                at = quote + 1;
                return unescaped == null ? rest : unescaped.append(rest).toString();
            }
            int escape = quote < 0 ? -1 : ESCAPES.indexOf(json.charAt(backslash + 1));
            open = escape >= 0;
            if (open) {
                unescaped = unescaped == null ? new StringBuilder(96) : unescaped;
                unescaped.append(json.substring(at, backslash)).append(ESCAPED.charAt(escape));
                at = backslash + 2;
            }
        }
        return null;
    }
}
