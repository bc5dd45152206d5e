package org.warcline.index.cdx.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.json.Json;
import org.warcline.index.cdx.IndexFixture;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.url.RequestQuery;

class CdxQueryTest {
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
        fixture.response(
                RequestQuery.append("http://example.org/api", "__wb_method=POST&q=A b"), "20240305101500", "answer");
        fixture.response("http://sub.example.org/", "20240305101500", "below");
        fixture.revisit(
                "http://example.orgy/",
                "20240305101509",
                new Reference(false, null, null, null, "sha1:" + sha1("body")));
    }

    @AfterAll
    static void close() {
        fixture.close();
    }

    private static String ask(String query) throws IOException {
        return CdxQueries.answer(fixture, query);
    }

    private static void assertStatuses(String options, String statuses) throws IOException {
        assertThat(ask("url=example.org/page&fl=status&" + options)
                        .replace('\n', ' ')
                        .strip())
                .isEqualTo(Objects.toString(statuses, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sort=default | 200 - 301 404
        closest=&sort=closest&matchType=exact | 200 - 301 404
        sort=reverse | 404 301 - 200
        sort=closest&closest=20240306110000 | 301 404 - 200
        closest=20240305101530&limit=2 | 200 -
        """)
    void capturesAreOrderedByTimeOrByDistance(String options, String statuses) throws IOException {
        assertStatuses(options, statuses);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        closest=2030&to=20240306 | 301 - 200
        from=20240306&to=2024-03-06 | 301
        from=2025&to=2024 |
        """)
    void aPeriodIncludesBothItsEnds(String options, String statuses) throws IOException {
        assertStatuses(options, statuses);
    }

    @ParameterizedTest
    @CsvSource({"limit=-2, 301 404", "limit=-1&sort=reverse, 200", "limit=0,"})
    void aNegativeLimitGivesTheLastLines(String options, String statuses) throws IOException {
        assertStatuses(options, statuses);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        filter=status:[23].. | 200 301
        filter=!mimetype:warc/revisit&filter=~!mime:html | 200 301
        filter=status:0 |
        filter=~status:4 | 404
        """)
    void aLineMustPassEveryFilter(String options, String statuses) throws IOException {
        assertStatuses(options, statuses);
    }

    @ParameterizedTest
    @CsvSource({
        "collapse=digest, 200 301 404",
        "collapseToFirst=timestamp:6, 200",
        "collapseToLast=timestamp:8, - 301 404",
        "collapse=timestamp:8&limit=-3, 200 301 404"
    })
    void collapseKeepsOneLineOfEachRun(String options, String statuses) throws IOException {
        assertStatuses(options, statuses);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        urlkey=org,example)/page&limit=1 | 200
        url=example.org/pages;v=1 | -
        url=example.org/api |
        url=example.org/api&method=post&requestBody=q%3DA+b | 200
        """)
    void aCaptureIsFoundByItsKeyOrByItsRequest(String query, String status) throws IOException {
        assertThat(ask(query + "&fl=status").strip()).isEqualTo(Objects.toString(status, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        url=example.org/page* | org,example)/page org,example)/pages;v=1
        url=example.org/page&matchType=prefix&sort=reverse | org,example)/pages;v=1 org,example)/page
        url=example.org/p*&from=20240307 | org,example)/page
        url=sub.example.org/any&matchType=host | org,example,sub)/
        url=*.example.org&filter=~urlkey:)/&filter=!~urlkey:api | org,example)/page org,example)/pages;v=1 org,example,sub)/
        url=sub.example.org&matchType=range | org,example,sub)/ orgy,example)/
        """)
    void eachMatchTypeFindsItsKeys(String query, String keys) throws IOException {
        assertThat(ask(query + "&fl=urlkey&collapse=urlkey").lines()).containsExactly(keys.split(" "));
    }

    @Test
    void aDigestInAnySpellingFindsEveryCaptureOfItsPayloadByTime() throws IOException {
        for (String digest : List.of(sha1("body"), "sha1:" + hex("SHA-1", "body"), hex("SHA-256", "body"))) {
            assertThat(ask("fl=url&digest=" + digest).lines())
                    .containsExactly(PAGE, "http://example.orgy/", PAGE, PAGE + "s;v=1");
        }
    }

    @Test
    void aLineHasElevenFieldsUnlessOthersAreNamed() throws IOException {
        assertThat(ask("url=example.org/page&limit=1"))
                .isEqualTo("org,example)/page 20240305101500 " + PAGE + " text/plain 200 " + sha1("body")
                        + " - - 100 0 a.warc.gz\n");
        assertThat(ask("url=example.org/page&limit=2&fl=range")).isEqualTo("bytes=0-99\nbytes=100-199\n");
    }

    @Test
    void eachOutputHasTheFieldsThatWereAskedFor() throws IOException {
        String query = "url=example.org/page&limit=2&fl=timestamp,original,statuscode&output=";
        assertThat(Json.MAPPER.readTree(ask(query + "json")))
                .hasToString(
                        "[[\"timestamp\",\"original\",\"statuscode\"],[20240305101500,\"%1$s\",200],[20240305101600,\"%1$s\",null]]"
                                .formatted(PAGE));
        assertThat(Json.MAPPER.readTree(ask(query + "jsondict")))
                .hasToString(
                        "[{\"timestamp\":20240305101500,\"original\":\"%1$s\",\"statuscode\":200},{\"timestamp\":20240305101600,\"original\":\"%1$s\"}]"
                                .formatted(PAGE));
        assertThat(ask(query + "cdxj"))
                .startsWith(
                        "org,example)/page 20240305101500 {\"original\":\"" + PAGE + "\",\"statuscode\":\"200\"}\n");
        assertThat(Json.MAPPER.readTree(ask("url=absent&output=jsondict"))).hasToString("[]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "&sort=reverse", "&collapse=urlkey", "&collapseToLast=urlkey"})
    void resumeKeysLeadThroughAListingWithNoGapAndNoRepeat(String options) throws IOException {
        StringBuilder all = new StringBuilder();
        for (String key = ""; key != null; ) {
            String[] page = ask("url=*&limit=2&showResumeKey=true&resumeKey=" + key + options)
                    .split("\n\n");
            all.append(page[0].strip()).append('\n');
            key = page.length == 1 ? null : page[1].strip();
        }
        assertThat(all).hasToString(ask("url=*" + options)).hasLineCount(options.contains("collapse") ? 5 : 8);
    }

    @Test
    void aResumeKeyInJsonServesOnlyItsOwnQuery() throws IOException {
        String query = "url=example.org/page&limit=3&fl=status&showResumeKey=true";
        String key =
                Json.MAPPER.readTree(ask(query + "&output=json")).at("/5/0").asText();
        assertThat(Json.MAPPER
                        .readTree(ask(query + "&output=jsondict"))
                        .at("/3/resumeKey")
                        .asText())
                .isEqualTo(key);
        assertThat(ask(query + "&resumeKey=" + key)).isEqualTo("404\n");
        assertThatThrownBy(() -> ask("url=sub.example.org&resumeKey=" + key)).hasMessageContaining("this same query");
    }
}
