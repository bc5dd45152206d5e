package org.warcline.index.search.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SearchTermsTest {
    @Test
    void quotesMakeAPhraseAndAMinusExcludes() {
        assertThat(SearchTerms.parse("tide „old harbour“ -storm -\"high water"))
                .contains(new SearchTerms(List.of("tide", "old harbour"), List.of("storm", "high water")));
    }

    @Test
    void decomposedAndFullWidthLettersAreNormalized() {
        assertThat(SearchTerms.parse("cafe\u0301 ＷＡＲＣ").orElseThrow().wanted()).containsExactly("café", "WARC");
    }

    @Test
    void aSearchNeedsAWordToLookForAndNotTooMany() {
        assertThat(List.of("-only", "* ?", "a ".repeat(33), "a".repeat(501)))
                .allSatisfy(text -> assertThat(SearchTerms.parse(text)).isEmpty());
        assertThat(SearchTerms.parse("a ".repeat(32))).isPresent();
    }
}
