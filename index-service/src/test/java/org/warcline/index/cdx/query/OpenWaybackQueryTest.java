package org.warcline.index.cdx.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.index.cdx.IndexFixture;
import org.xml.sax.InputSource;

class OpenWaybackQueryTest {
    private static final String PAGE = "http://example.org/page";

    private static IndexFixture fixture;

    @BeforeAll
    static void fill(@TempDir Path folder) throws IOException {
        fixture = new IndexFixture(folder);
        fixture.response(PAGE, "20240305101500", "body");
        fixture.duplicate(PAGE, "20240305101600", "body");
        fixture.response(PAGE, "20240306101500", 301, "unk", "");
        fixture.response(PAGE, "20240307101500", 404, "text/html", "gone");
        fixture.duplicate(PAGE + "s;v=1", "20240306101500", "body");
    }

    @AfterAll
    static void close() {
        fixture.close();
    }

    private static String ask(String terms, Integer count, Integer page, String path) throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        OpenWaybackQuery.parse(new OpenWaybackParameters(terms, count, page))
                .writeTo(fixture.index(), out, Instant.parse("2030-01-02T03:04:05Z"));
        return XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(path, new InputSource(new ByteArrayInputStream(out.toByteArray())));
    }

    @Test
    void aUrlQueryGivesAPageOfCapturesAndMarksTheClosest() throws Exception {
        assertThat(
                        ask(
                                "type:urlquery url:http%3A%2F%2Fexample.org%2Fpage date:20240306000000",
                                2,
                                2,
                                "concat(//result[closest]/capturedate, ' ', //result[2]/httpresponsecode, ' ', //firstreturned, ' ', //numreturned, ' ', //numresults)"))
                .isEqualTo("20240306101500 404 2 2 4");
    }

    @Test
    void aPrefixQueryCountsTheCapturesAndVersionsOfEachUrl() throws Exception {
        assertThat(
                        ask(
                                "type:prefixquery url:example.org%2Fp",
                                null,
                                null,
                                "concat(//result[1]/numcaptures, ' ', //result[1]/numversions, ' ', //result[2]/originalurl, ' ', //resultstype)"))
                .isEqualTo("4 3 " + PAGE + "s;v=1 resultstypeurl");
    }

    @Test
    void anUnknownUrlGetsTheErrorThatOpenWaybackKnows() throws Exception {
        assertThat(ask("type:urlquery url:example.org%2F%3Cb%3E", null, null, "/wayback/error/title"))
                .isEqualTo("Resource Not In Archive");
    }

    @Test
    void aPeriodWithoutAnEndEndsNow() throws Exception {
        assertThat(ask(
                        "url:example.org/page startdate:20240306",
                        null,
                        null,
                        "concat(//numresults, ' ', //startdate, ' ', //enddate)"))
                .isEqualTo("2 20240306000000 20300102030405");
    }

    @ParameterizedTest
    @CsvSource({
        "example.org, q",
        "type:urlquery, url",
        "type:other url:a, type",
        "url:a limit:0, limit",
        "url:a date:noon, date"
    })
    void aWrongTermIsRefusedByName(String terms, String name) {
        assertThatThrownBy(() -> OpenWaybackQuery.parse(new OpenWaybackParameters(terms, null, null)))
                .hasMessageStartingWith("The parameter " + name + " ");
    }
}
