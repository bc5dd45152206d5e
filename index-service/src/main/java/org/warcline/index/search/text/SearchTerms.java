package org.warcline.index.search.text;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.QueryBuilder;
import org.jspecify.annotations.Nullable;
import org.warcline.index.search.words.WordAnalyzer;

/**
 * The words and "phrases" of a search. All must occur, except those after a minus, which must not. There is no other
 * syntax. A word is searched as a phrase too, because each character of a Chinese word is a token of its own.
 */
public record SearchTerms(List<String> wanted, List<String> unwanted) {
    /** Matches every payload. */
    public static final SearchTerms NONE = new SearchTerms(List.of(), List.of());

    private static final Pattern PART = Pattern.compile("(-?)(?:\"([^\"]*)\"?|([^\\s\"]+))");
    private static final int LONGEST = 500;
    private static final int MOST = 32;

    /** Empty if there is no word to look for, or too much. */
    public static Optional<SearchTerms> parse(String text) {
        SearchTerms terms = new SearchTerms(new ArrayList<>(), new ArrayList<>());
        for (Matcher part = PART.matcher(CharMatcher.anyOf("“”„«»「」").replaceFrom(WordAnalyzer.normalize(text), '"'));
                text.length() <= LONGEST && part.find(); ) {
            String phrase = requireNonNullElse(part.group(2), String.valueOf(part.group(3)));
            if (phrase("", phrase) != null) {
                (part.group(1).isEmpty() ? terms.wanted : terms.unwanted).add(phrase);
            }
        }
        return Optional.of(terms)
                .filter(any -> !terms.wanted.isEmpty() && terms.wanted.size() + terms.unwanted.size() <= MOST);
    }

    /** Null if it has no token. */
    public static @Nullable Query phrase(String field, String text) {
        return new QueryBuilder(WordAnalyzer.INSTANCE).createPhraseQuery(field, text);
    }
}
