package org.warcline.index.search.words;

import com.ibm.icu.text.FilteredNormalizer2;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.miscellaneous.LengthFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.util.ElisionFilter;

/** Finds words by the rules and dictionaries of ICU, and folds their case and accents. Both back ends index its words. */
public final class WordAnalyzer extends Analyzer {
    public static final WordAnalyzer INSTANCE = new WordAnalyzer();

    /** French, Italian and Catalan. */
    private static final CharArraySet ELIDED = new CharArraySet(
            List.of(
                    "c d j l m n s t v qu jusqu lorsqu puisqu quoiqu un all dall dell nell sull coll pell gl agl dagl degl negl sugl"
                            .split(" ")),
            true);

    /** NFKC would part a Thai and a Lao vowel, which the dictionaries know only whole. */
    private static final Normalizer2 COMPATIBLE =
            new FilteredNormalizer2(Normalizer2.getNFKCInstance(), new UnicodeSet("[^\\u0e33\\u0eb3]").freeze());

    private static final int LONGEST_WORD = 255;

    private WordAnalyzer() {}

    /** An accent can be written as a character of its own, a letter in full width, and a word with soft hyphens. */
    public static String normalize(String text) {
        String whole = text.replace("\u00ad", "");
        // The filter makes it slow.
        boolean needsFilter = whole.indexOf('\u0e33') >= 0 || whole.indexOf('\u0eb3') >= 0;
        return (needsFilter ? COMPATIBLE : Normalizer2.getNFKCInstance()).normalize(whole);
    }

    @Override
    protected TokenStreamComponents createComponents(String field) {
        Tokenizer words = new WordTokenizer();
        TokenStream bare = new ElisionFilter(new EnglishPossessiveFilter(words), ELIDED);
        TokenStream folded = new FoldingFilter(new WordSplitFilter(bare));
        return new TokenStreamComponents(words, new LengthFilter(folded, 1, LONGEST_WORD));
    }

    /** The words of a text, with a blank after each. */
    public static String words(String text) throws IOException {
        StringBuilder words = new StringBuilder(text.length());
        try (TokenStream tokens = INSTANCE.tokenStream("", text)) {
            CharTermAttribute word = tokens.addAttribute(CharTermAttribute.class);
            tokens.reset();
            while (tokens.incrementToken()) {
                words.append(word.buffer(), 0, word.length()).append(' ');
            }
            tokens.end();
        }
        return words.toString();
    }
}
