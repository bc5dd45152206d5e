package org.warcline.index.search.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.core.KeywordTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.junit.jupiter.api.Test;

class FoldingFilterTest {
    @Test
    void foldsAsIcuDoesWhateverFollowsTheAsciiLetters() throws IOException {
        Tokenizer whole = new KeywordTokenizer();
        TokenStream folded = new FoldingFilter(whole);
        CharTermAttribute term = folded.getAttribute(CharTermAttribute.class);
        for (char c = 1; c < 0x3100; c++) {
            String word = "AI" + c + "Z9";
            whole.setReader(new StringReader(word));
            folded.reset();
            folded.incrementToken();

            assertThat(term.toString()).isEqualTo(FoldingFilter.FOLDING.normalize(word));
            folded.close();
        }
    }
}
