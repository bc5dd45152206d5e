package org.warcline.index.search.words;

/** The word boundaries of Unicode (UAX 29), as far as they concern ASCII. */
final class AsciiWords {
    private AsciiWords() {}

    /** Where the next word begins, or the limit if there is none. */
    static int start(char[] text, int from, int limit) {
        int at = from;
        while (at < limit && !isInWord(text[at])) {
            at++;
        }
        return at;
    }

    /** Where the word that begins at a position ends. */
    static int end(char[] text, int start, int limit) {
        int at = start;
        while (at < limit && (isInWord(text[at]) || (at + 1 < limit && joins(text[at - 1], text[at], text[at + 1])))) {
            at++;
        }
        return at;
    }

    /** As in "don't" and "1,000.5". */
    private static boolean joins(char before, char mark, char after) {
        boolean amongLetters = isLetter(before) && isLetter(after);
        boolean amongDigits = isDigit(before) && isDigit(after);
        return switch (mark) {
            case '.', '\'' -> amongLetters || amongDigits;
            case ',', ';' -> amongDigits;
            default -> false;
        };
    }

    private static boolean isInWord(char c) {
        return isLetter(c) || isDigit(c) || c == '_';
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
