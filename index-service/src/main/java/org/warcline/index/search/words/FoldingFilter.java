package org.warcline.index.search.words;

import com.google.common.base.Ascii;
import com.ibm.icu.text.FilteredNormalizer2;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.io.IOException;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.icu.ICUFoldingFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Folds case and accents as {@link ICUFoldingFilter} does. Most words are plain ASCII, and are spared its tables. */
final class FoldingFilter extends TokenFilter {
    /** The marks on kana and the tone marks of South-East Asia make other words, and are no accents. */
    static final Normalizer2 FOLDING = new FilteredNormalizer2(
            ICUFoldingFilter.NORMALIZER,
            new UnicodeSet("[[^[:Hiragana:][:Katakana:]\\u30fc[:Thai:][:Lao:][:Khmer:][:Myanmar:]][:Nd:]]").freeze());

    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);

    FoldingFilter(TokenStream input) {
        super(input);
    }

    @Override
    public boolean incrementToken() throws IOException {
        if (!input.incrementToken()) {
            return false;
        }
        char[] letters = term.buffer();
        for (int i = 0, length = term.length(); i < length; i++) {
            char c = Ascii.toLowerCase(letters[i]);
            if ((c < 'a' || c > 'z') && (c < '0' || c > '9')) {
                String folded = FOLDING.normalize(term.toString());
                term.setEmpty().append(folded);
                break;
            }
            letters[i] = c;
        }
        return true;
    }
}
