package org.warcline.index.cdx.capture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.index.cdx.IndexFixture;
import org.warcline.warc.record.WarcDate;

class MementoFinderTest {
    private static final String URL = "http://example.org/";

    private static IndexFixture fixture;

    @BeforeAll
    static void fill(@TempDir Path folder) throws IOException {
        fixture = new IndexFixture(folder);
        fixture.response(URL, "20240305100000", "early");
        fixture.response(URL, "20240305120000", 404, "text/plain", "late");
        fixture.response("http://example.net/", "20240305100000", "plain");
        fixture.response("https://example.net/", "20240305100000", "secure");
        fixture.response("https://example.net/", "20240305100000", "again");
    }

    @AfterAll
    static void close() {
        fixture.close();
    }

    private static MementoFinder finder() throws IOException {
        return new MementoFinder(fixture.index());
    }

    @ParameterizedTest
    @CsvSource({
        "2001-01-01T00:00:00Z, 20240305100000",
        "2024-03-05T11:00:00Z, 20240305100000",
        "2024-03-05T11:00:01Z, 20240305120000",
        "2030-01-01T00:00:00Z, 20240305120000"
    })
    void theNearestIsChosenAndOfTwoTheEarlier(Instant time, String timestamp) throws IOException {
        assertThat(finder().nearest(URL, time).map(Memento::timestamp)).contains(timestamp);
    }

    @Test
    void aCaptureThatIsOfNoUseIsPassedOver() throws IOException {
        assertThat(finder().nearest(
                                URL,
                                WarcDate.END_OF_TIME,
                                record -> record.capture().status() == 200)
                        .map(Memento::timestamp))
                .contains("20240305100000");
        assertThat(finder().nearest(URL, WarcDate.END_OF_TIME, record -> false)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "https://example.net/, https://example.net/",
        "http://example.net/, http://example.net/",
        "http://www.example.net/, http://example.net/"
    })
    void withinOneSecondTheExactUrlBeatsAnotherWithItsKey(String asked, String found) throws IOException {
        assertThat(finder().at(asked, "20240305100000", 1).map(Memento::url)).contains(found);
    }

    @Test
    void capturesOfOneUrlInOneSecondAreNumbered() throws IOException {
        assertThat(finder().inSecond("net,example)/", "20240305100000"))
                .extracting(Memento::path)
                .containsExactly(
                        "/web/c/20240305100000id_/http://example.net/",
                        "/web/c/20240305100000id_/https://example.net/",
                        "/web/c/20240305100000~2id_/https://example.net/");
        assertThat(finder().at("https://example.net/", "20240305100000", 3)).isEmpty();
    }
}
