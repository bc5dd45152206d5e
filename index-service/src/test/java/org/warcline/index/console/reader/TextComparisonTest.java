package org.warcline.index.console.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TextComparisonTest {
    private static List<String> compared(String first, String second) {
        return TextComparison.of(List.of(first.split("/")), List.of(second.split("/"))).passages().stream()
                .map(passage -> passage.omitted() > 0
                        ? passage.omitted() + " omitted"
                        : passage.pieces().stream()
                                .map(piece -> switch (piece.change()) {
                                    case NONE -> piece.text();
                                    case REMOVED -> "[-" + piece.text() + "]";
                                    case ADDED -> "[+" + piece.text() + "]";
                                })
                                .collect(Collectors.joining()))
                .toList();
    }

    @Test
    void changedWordsAreMarkedAndFarLinesLeftOut() {
        assertThat(compared("a/b/c/d/High water at six/e", "a/b/c/d/High water at ten/e/New"))
                .containsExactly("2 omitted", "c", "d", "High water at [-six][+ten]", "e", "[+New]");
    }

    @Test
    void theSameTextsHaveNoPassages() {
        assertThat(compared("a/b", "a/b")).isEmpty();
    }

    @Test
    void aVeryLongChangeIsShownWhole() {
        assertThat(compared("a ".repeat(600), "b ".repeat(600)))
                .containsExactly("[-" + "a ".repeat(600) + "][+" + "b ".repeat(600) + "]");
    }
}
