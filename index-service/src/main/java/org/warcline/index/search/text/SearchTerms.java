package org.warcline.index.search.text;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.QueryBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The words and "phrases" of a search. All must occur, except those after a minus, which must not. There is no other
 * syntax. A word is searched as a phrase too, because each character of a Chinese word is a token of its own.
 */
public record SearchTerms(List<String> wanted, List<String> unwanted) {
    /** Solr's field type repeats this. */
    public static final Analyzer ANALYZER = new Analyzer() {
        @Override
        protected TokenStreamComponents createComponents(String field) {
            Tokenizer words = new StandardTokenizer();
            TokenStream folded = new ASCIIFoldingFilter(new LowerCaseFilter(words));
            return new TokenStreamComponents(words, folded);
        }
    };

    private static final Pattern PART = Pattern.compile("(-?)(?:\"([^\"]*)\"?|([^\\s\"]+))");
    private static final int LONGEST = 500;
    private static final int MOST = 32;

    /** Empty if there is no word to look for, or too much. */
    public static Optional<SearchTerms> parse(String text) {
        SearchTerms terms = new SearchTerms(new ArrayList<>(), new ArrayList<>());
        for (Matcher part = PART.matcher(CharMatcher.anyOf("“”„«»「」").replaceFrom(normalize(text), '"'));
                text.length() <= LONGEST && part.find(); ) {
            String phrase = requireNonNullElse(part.group(2), String.valueOf(part.group(3)));
            if (phrase("", phrase) != null) {
                (part.group(1).isEmpty() ? terms.wanted : terms.unwanted).add(phrase);
            }
        }
        return Optional.of(terms)
                .filter(any -> !terms.wanted.isEmpty() && terms.wanted.size() + terms.unwanted.size() <= MOST);
    }

    /** An accent can be written as a character of its own, and a letter in full width. */
    public static String normalize(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }

    /** Null if it has no token. */
    public static @Nullable Query phrase(String field, String text) {
        return new QueryBuilder(ANALYZER).createPhraseQuery(field, text);
    }
}
