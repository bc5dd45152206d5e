package org.warcline.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummaryPrinterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | 0   | 0   | none
            2 | 900 | 0   | 2 stored as revisits, saving 900 bytes of records
            1 | 900 | 208 | 1 stored as revisit, saving 900 bytes of records for 208 bytes of recipes
            1 | -58 | 208 | 1 stored as revisit, taking 58 bytes more and 208 bytes of recipes
            """)
    void duplicatesAreSummedUp(long count, long saved, long recipeBytes, String text) {
        assertThat(SummaryPrinter.duplicates(count, saved, recipeBytes)).isEqualTo(text);
    }
}
