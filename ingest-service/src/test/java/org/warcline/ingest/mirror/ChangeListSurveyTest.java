package org.warcline.ingest.mirror;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.log.Log;

class ChangeListSurveyTest {
    private static final String FILES = "http://source.example/files/c/";

    private static Sitemap list(long first, long last, String... deleted) {
        Stream<Sitemap.Entry> entries = LongStream.rangeClosed(first, last)
                .mapToObj(number -> Sitemap.Entry.of(FILES + Log.path(number), Map.of("change", "created")));
        Stream<Sitemap.Entry> deletions =
                Stream.of(deleted).map(path -> Sitemap.Entry.of(FILES + path, Map.of("change", "deleted")));
        return new Sitemap(
                false, Map.of(), List.of(), Stream.concat(entries, deletions).toList());
    }

    @Test
    void theEntriesThatAreKeptAndThoseOfTheSecondReadingAreEachNewEntryOnce() {
        ChangeListSurvey survey = new ChangeListSurvey(2, 3);
        survey.add(list(1, 6));
        survey.add(list(7, 8, "warcs/a.warc.gz"));

        assertThat(survey.entries().keySet()).containsExactly(2L, 3L, 4L, 5L);
        assertThat(survey.isDeleted(FILES + "warcs/a.warc.gz", 8)).isTrue();
        assertThat(survey.isDeleted(FILES + "warcs/a.warc.gz", 10))
                .as("the path is used again")
                .isFalse();
        assertThat(survey.isDeleted(FILES + "warcs/b.warc.gz", 1)).isFalse();
        assertThat(survey.hasLeftOutEntries()).isTrue();
        assertThat(Iterables.concat(survey.leftOut(list(1, 6)), survey.leftOut(list(7, 9))))
                .containsExactlyElementsOf(list(6, 8).entries());
    }

    @Test
    void aFewNewEntriesNeedNoSecondReading() {
        ChangeListSurvey survey = new ChangeListSurvey(0, 3);
        survey.add(list(1, 3));

        assertThat(survey.entries()).hasSize(3);
        assertThat(survey.hasLeftOutEntries()).isFalse();
    }
}
