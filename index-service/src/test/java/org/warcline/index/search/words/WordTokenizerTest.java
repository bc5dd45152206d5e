package org.warcline.index.search.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.junit.jupiter.api.Test;

class WordTokenizerTest {
    private static final String USUAL = "aaZZ119_.,;:' \n";
    private static final String FOREIGN = "\u00e9\u0301\u0436\u05d0\u0e01\u30ab\u4e2d\u2019";

    @Test
    void findsTheWordsThatIcuDoesInEachLine() throws IOException {
        Tokenizer ours = new WordTokenizer();
        Tokenizer icu = WordTokenizer.icu();
        Random random = new Random(1);
        for (int round = 0; round < 50_000; round++) {
            StringBuilder text = new StringBuilder();
            for (int left = random.nextInt(30); left > 0; left--) {
                int kind = random.nextInt(40);
                String letters = kind == 0 ? FOREIGN : USUAL;
                text.append(kind > 33 ? (char) random.nextInt(0x80) : letters.charAt(random.nextInt(letters.length())));
            }

            // Across lines, ICU would take a leading digit to be in the script of the line before.
            List<String> expected = new ArrayList<>();
            for (int start = 0, end; start < text.length(); start = end) {
                end = (text + "\n").indexOf('\n', start) + 1;
                expected.addAll(words(icu, " ".repeat(start) + text.substring(start, Math.min(end, text.length()))));
            }
            assertThat(words(ours, text.toString())).as("%s", text).isEqualTo(expected);
        }
    }

    @Test
    void aTextLongerThanTheBufferIsReadWholeAndLeavesNothingBehind() throws IOException {
        Tokenizer tokenizer = new WordTokenizer();

        assertThat(words(tokenizer, "tide ".repeat(50_000) + "ebb"))
                .hasSize(50_001)
                .endsWith("ebb at 250000");
        assertThat(words(tokenizer, "ti")).containsExactly("ti at 0");
    }

    /** With their places. Underscores alone are left out, as {@link WordSplitFilter} drops them. */
    private static List<String> words(Tokenizer tokenizer, String text) throws IOException {
        List<String> words = new ArrayList<>();
        tokenizer.setReader(new StringReader(text));
        try (tokenizer) {
            for (tokenizer.reset(); tokenizer.incrementToken(); ) {
                String word = tokenizer.getAttribute(CharTermAttribute.class).toString();
                if (!word.matches("_+")) {
                    words.add(word + " at "
                            + tokenizer.getAttribute(OffsetAttribute.class).startOffset());
                }
            }
        }
        return words;
    }
}
