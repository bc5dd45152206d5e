package org.warcline.index.search.words;

import java.io.IOException;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;

/**
 * Parts a word at its apostrophes, dots and underscores, and Katakana and Hangul into their characters. Those scripts join words and endings
 * without a blank, and a phrase of characters finds them all the same.
 */
final class WordSplitFilter extends TokenFilter {
    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
    private final PositionIncrementAttribute increment = addAttribute(PositionIncrementAttribute.class);

    private String word = "";
    private int next;
    private int wordStart;

    WordSplitFilter(TokenStream input) {
        super(input);
    }

    private static boolean isSeparator(char c) {
        return c == '.' || c == '_' || c == ':' || c == '\'' || c == '\u2019' || c == '\u2018' || c == '\u02bc';
    }

    private static boolean standsAlone(char c) {
        return (c >= '\u30a0' && c <= '\u30ff') || (c >= '\uac00' && c <= '\ud7a3');
    }

    @Override
    public boolean incrementToken() throws IOException {
        while (!nextPart()) {
            if (!input.incrementToken()) {
                return false;
            }
            if (!hasParts()) {
                return true;
            }
            word = term.toString();
            next = 0;
            wordStart = offsets.startOffset();
        }
        return true;
    }

    private boolean hasParts() {
        char[] letters = term.buffer();
        for (int i = 0, length = term.length(); i < length; i++) {
            boolean isSmallLetter = letters[i] >= 'a' && letters[i] <= 'z';
            if (!isSmallLetter && (isSeparator(letters[i]) || standsAlone(letters[i]))) {
                return true;
            }
        }
        return false;
    }

    private boolean nextPart() {
        while (next < word.length() && isSeparator(word.charAt(next))) {
            next++;
        }
        if (next == word.length()) {
            return false;
        }
        int start = next++;
        while (!standsAlone(word.charAt(start))
                && next < word.length()
                && !isSeparator(word.charAt(next))
                && !standsAlone(word.charAt(next))) {
            next++;
        }
        term.setEmpty().append(word, start, next);
        offsets.setOffset(wordStart + start, wordStart + next);
        increment.setPositionIncrement(1);
        return true;
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        word = "";
        next = 0;
    }
}
