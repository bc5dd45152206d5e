package org.warcline.index.replay.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ByteRangeTest {
    @ParameterizedTest
    @CsvSource({
        "bytes=0-0, 0, 1",
        "bytes=10-, 10, 100",
        "bytes=90-200, 90, 100",
        "bytes=-30, 70, 100",
        "bytes=-300, 0, 100",
        "bytes=100-, 100, 100",
        "bytes=-0, 100, 100",
        "bytes=5-99999999999999999999, 5, 100"
    })
    void isClippedToTheFile(String header, long start, long end) {
        assertThat(ByteRange.parse(header, 100)).contains(new ByteRange(start, end));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "bytes=-", "bytes=5-4", "bytes=0-1,5-6", "lines=1-2"})
    void ignoresWhatItCannotServe(String header) {
        assertThat(ByteRange.parse(header, 100)).isEmpty();
    }
}
