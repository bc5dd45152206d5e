package org.warcline.index.replay.memento;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.events.event.DerivedRecord;

class AcceptHeaderTest {
    private static DerivedRecord derived(String type, String contentType, Integer page, String id) {
        return new DerivedRecord("c", "s", 0, type, id, null, null, page, contentType, "file", 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"image/bmp, 0", "image/png, 0.8", "text/html; charset=utf-8, 1", "video/mp4, 0.1"})
    void theMostSpecificRangeGivesTheWeight(String type, double weight) {
        assertThat(AcceptHeader.parse(List.of("TEXT/html, image/*;q=0.8", "image/bmp; q=0, */*;q=.1"))
                        .weight(type))
                .isEqualTo(weight);
    }

    @ParameterizedTest
    @CsvSource({
        "'', false",
        "nonsense, false",
        "'image/png, */*;q=0.1', false",
        "image/*, true",
        "'*/*, image/bmp;q=0', true"
    })
    void aClientRefusesOnlyWhatItLeavesOutOrWeighsZero(String header, boolean refuses) {
        assertThat(AcceptHeader.parse(List.of(header)).refusesSomeTypes()).isEqualTo(refuses);
    }

    @Test
    void theBestConversionIsTheFirstPageOfTheLatestWithTheHighestWeight() {
        List<DerivedRecord> derived = List.of(
                derived("conversion", "image/png", null, "old"),
                derived("conversion", "image/png", 1, "new"),
                derived("conversion", "image/png", 2, "second page"),
                derived("conversion", "text/plain", null, "text"),
                derived("metadata", "application/ld+json", null, "metadata"));
        assertThat(AcceptHeader.parse(List.of("image/*, text/*;q=0.5"))
                        .best(derived)
                        .map(DerivedRecord::id))
                .contains("new");
        assertThat(AcceptHeader.parse(List.of("application/*")).best(derived)).isEmpty();
    }
}
