package org.warcline.index.search;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.uhighlight.LengthGoalBreakIterator;
import org.apache.lucene.search.uhighlight.Passage;
import org.apache.lucene.search.uhighlight.PassageFormatter;
import org.apache.lucene.search.uhighlight.UnifiedHighlighter;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.index.search.words.WordAnalyzer;

/**
 * The passage of a text that best shows why it was found. It is plain text in parts, so that no markup has to be told
 * from the text's own.
 */
public record Snippet(@JsonValue List<Part> parts) {
    private static final int LENGTH = 200;

    public record Part(String text, boolean match) {}

    static Snippet of(String text, SearchTerms terms) throws IOException {
        if (text.isEmpty()) {
            return new Snippet(List.of());
        }
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        terms.wanted().forEach(phrase -> any.add(SearchTerms.phrase("body", phrase), BooleanClause.Occur.SHOULD));
        Object found = UnifiedHighlighter.builderWithoutSearcher(WordAnalyzer.INSTANCE)
                .withMaxLength(Integer.MAX_VALUE - 1)
                .withBreakIterator(() -> LengthGoalBreakIterator.createClosestToLength(
                        BreakIterator.getWordInstance(Locale.ROOT), LENGTH, 0.4f))
                .withFormatter(new PassageFormatter() {
                    @Override
                    public Object format(Passage[] passages, String content) {
                        return of(passages[0], content);
                    }
                })
                .build()
                .highlightWithoutSearcher("body", any.build(), text, 1);
        return found instanceof Snippet snippet ? snippet : new Snippet(List.of());
    }

    private static Snippet of(Passage passage, String text) {
        List<Part> parts = new ArrayList<>();
        int at = passage.getStartOffset();
        for (int i = 0; i < passage.getNumMatches(); i++) {
            int start = Math.max(at, passage.getMatchStarts()[i]);
            int end = Math.max(start, passage.getMatchEnds()[i]);
            parts.add(part(text.substring(at, start), false));
            parts.add(part(text.substring(start, end), true));
            at = end;
        }
        parts.add(part(text.substring(at, Math.max(at, passage.getEndOffset())), false));
        return new Snippet(parts.stream().filter(part -> !part.text.isEmpty()).toList());
    }

    private static Part part(String text, boolean match) {
        return new Part(CharMatcher.whitespace().collapseFrom(Ascii.truncate(text, 2 * LENGTH, "..."), ' '), match);
    }
}
