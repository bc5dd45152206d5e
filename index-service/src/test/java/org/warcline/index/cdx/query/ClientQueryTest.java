package org.warcline.index.cdx.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.index.cdx.IndexFixture;
import org.warcline.warc.record.WarcDate;

/** The queries that replay tools and crawlers send, on a URL with one original and 300 revisits. */
class ClientQueryTest {
    private static final String URL = "http://example.org/logo?size=2";
    private static final String QUERY = "url=http%3A%2F%2Fexample.org%2Flogo%3Fsize%3D2";

    private static IndexFixture fixture;

    @BeforeAll
    static void fill(@TempDir Path folder) throws IOException {
        fixture = new IndexFixture(folder);
        fixture.response(URL, "20240305101500", "logo");
        for (int minute = 1; minute <= 300; minute++) {
            fixture.duplicate(
                    URL,
                    WarcDate.timestamp(Instant.parse("2024-03-05T10:15:00Z").plusSeconds(60L * minute)),
                    "logo");
        }
    }

    @AfterAll
    static void close() {
        fixture.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"exact", "prefix", "host", "domain"})
    void pywbListsWithAnEmptyClosest(String match) throws IOException {
        assertThat(CdxQueries.answer(fixture, QUERY + "&closest=&sort=closest&matchType=" + match)
                        .lines())
                .hasSize(301)
                .isSorted();
    }

    @Test
    void warcproxGetsTheOneLineOfTheLastFullRecord() throws IOException {
        assertThat(CdxQueries.answer(
                        fixture, QUERY + "&fl=timestamp%2Cdigest&filter=%21mimetype%3Awarc%2Frevisit&limit=-1"))
                .isEqualTo("20240305101500 " + sha1("logo") + "\n");
    }

    @Test
    void heritrixGetsTheLatestLine() throws IOException {
        String latest = CdxQueries.answer(fixture, QUERY + "&limit=-1");
        assertThat(latest).hasLineCount(1).contains(" 20240305151500 ", " " + sha1("logo") + " ");
        assertThat(CdxQueries.answer(
                        fixture,
                        "limit=100&matchType=exact&filter=!mimetype:failure-status-code.*&sort=reverse&" + QUERY))
                .hasLineCount(100)
                .startsWith(latest);
    }
}
