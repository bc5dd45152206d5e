package org.warcline.index.publish.wasapi;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.archive.store.StoredFile;

class WasapiParametersTest {
    private static final StoredFile FILE = new StoredFile("warcs/a.warc.gz", 1, "0");
    private static final Instant STORED = Instant.parse("2024-03-05T10:15:00Z");

    private static boolean wants(String name, String type, List<String> crawl, Instant after, Instant before) {
        return new WasapiParameters(
                        name, type, List.of(), crawl, after, before, List.of(), List.of(), 1, 100, List.of())
                .wants(FILE, STORED);
    }

    @Test
    void aPeriodIncludesItsStartAndNotItsEnd() {
        assertThat(wants(null, "warc", List.of(), STORED, STORED.plusSeconds(1)))
                .isTrue();
        assertThat(wants(null, "warc", List.of(), null, STORED)).isFalse();
        assertThat(wants(null, "warc", List.of(), STORED.plusSeconds(1), null)).isFalse();
    }

    @Test
    void aFileMustHaveTheNameAndTheTypeAndBelongsToNoCrawl() {
        assertThat(wants("a.warc.gz", "wat,warc", List.of(), null, null)).isTrue();
        assertThat(wants("b.warc.gz", "warc", List.of(), null, null)).isFalse();
        assertThat(wants(null, "wat", List.of(), null, null)).isFalse();
        assertThat(wants(null, "warc", List.of("7"), null, null)).isFalse();
    }
}
