package org.warcline.system.odd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;

/** What a collection with the {@link OddCrawls} must answer, whichever build has stored them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OddCapturesContract {
    private static final String TIME = "20240305101500";

    abstract Shelf shelf();

    private Http memento(String timestamp, String url) throws IOException {
        return Http.get(shelf().route("web") + "/" + timestamp + "id_/" + url);
    }

    /** As a browser does, it gives up after 20 redirects. */
    private static Http followed(Http first) throws IOException {
        Http reply = first;
        for (int left = 20; left > 0 && reply.status() == 302; left--) {
            reply = Http.get(reply.header("Location"));
        }
        return reply;
    }

    JsonNode search(String query) throws IOException {
        return Http.get(shelf().server().url() + "/api/search?collection=" + shelf().name() + "&q=" + query)
                .json();
    }

    private List<String> urlsWith(String word) throws IOException {
        return search(URLEncoder.encode(word, UTF_8)).findValuesAsText("url");
    }

    @ParameterizedTest
    @CsvSource({
        "hints, 200, avocet",
        "hints-again, 200, avocet",
        "gone, 404, dodo",
        "line-feeds, 200, petrel",
        "headless, 200, gannet"
    })
    void statusTypePayloadAndTextAreThoseThatABrowserFinds(String path, int status, String word) throws IOException {
        String url = "http://heads.example/" + path;
        Http reply = memento(TIME, url);

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.header("Content-Type")).startsWith("text/html");
        assertThat(reply.body()).isEqualTo(OddCrawls.page(word));
        assertThat(urlsWith(word)).contains(url);
    }

    @Test
    void theIndexHasTheFinalTypeAndDigest() {
        assertThat(shelf().run("cdx", "http://heads.example/gone").ok().out())
                .contains(" text/html 404 " + Octs.sha1(OddCrawls.page("dodo")));
        assertThat(shelf().run("cdx", "http://heads.example/hints-again").ok().out())
                .contains(Octs.sha1(OddCrawls.page("avocet")));
    }

    @Test
    void aPictureLosesItsStrayLineAndIsFoundByItsName() throws IOException {
        assertThat(shelf().get("http://heads.example/quay_plan.png")).isEqualTo(OddCrawls.PICTURE);
        assertThat(search("quay&type=image/*").findValuesAsText("url"))
                .containsExactly("http://heads.example/quay_plan.png");
        assertThat(memento(TIME, "http://heads.example/untyped").header("Content-Type"))
                .isEqualTo("image/png");
    }

    @ParameterizedTest
    @CsvSource({
        "digests.example/result, plover",
        "digests.example/by-name, plover",
        "later.example/by-blake3, curlew",
        "digests.example/by-unknown, snipe"
    })
    void aRevisitResolvesByAnyDigestAndCountsInSearch(String url, String word) throws IOException {
        assertThat(shelf().get(url)).isEqualTo(OddCrawls.page(word));
        assertThat(urlsWith(word)).contains("http://" + url);
    }

    @Test
    void aRevisitAloneCanPassTheFilters() throws IOException {
        JsonNode found = search("curlew&from=2025");

        assertThat(found.get("total").asInt()).isOne();
        assertThat(found.get("counts").findValuesAsText("value")).startsWith("2025", "later.example", "text/html");
    }

    @Test
    void aWholeCaptureBeatsANearerFragmentAndARevisitWithoutItsOriginal() throws IOException {
        assertThat(shelf().get("choice.example/app.js")).isEqualTo(OddCrawls.SCRIPT);
        assertThat(followed(Http.get(shelf().route("web") + "/http://choice.example/same.js"))
                        .body())
                .isEqualTo(OddCrawls.SCRIPT + ";");
        assertThat(memento("20240305101505", "http://choice.example/app.js").header("Warcline-Fragment"))
                .isEqualTo("range");
        assertThat(urlsWith("sanderling")).containsExactly("http://choice.example/whole");
    }

    @ParameterizedTest
    @CsvSource({
        "20240405101500, news, kestrel",
        TIME + ", paper, merlin",
        TIME + ", ring/0, osprey",
        TIME + ", ring/7, osprey"
    })
    void aLoopOfRedirectsEndsAtThePage(String timestamp, String path, String word) throws IOException {
        assertThat(followed(memento(timestamp, "http://choice.example/" + path)).body())
                .isEqualTo(OddCrawls.page(word));
    }

    @Test
    void aLoopWithoutAPageEndsAtAListAndGetPassesALoopToo() throws IOException {
        assertThat(followed(memento(TIME, "http://choice.example/ping")).header("Content-Type"))
                .isEqualTo("application/link-format");
        assertThat(shelf().get("choice.example/paper", "--at", TIME)).isEqualTo(OddCrawls.page("merlin"));
    }

    @ParameterizedTest
    @CsvSource({"cut, cormorant", "cut-gzip, shearwater"})
    void whatIsThereOfATruncatedPageIsFoundAndMarked(String path, String word) throws IOException {
        Run get = shelf().run("get", "choice.example/" + path).ok();

        assertThat(get.out()).contains(word, " w1000 ");
        assertThat(get.err()).contains("the crawler cut it short");
        assertThat(search(word).at("/hits/0/partial").asBoolean()).isTrue();
        assertThat(search(word).at("/hits/0/title").asText()).isEqualTo("Cut");
    }

    @Test
    void metadataThatStandsAloneIsFetchedAndExportedButNotListed() throws IOException {
        assertThat(shelf().get("metadata://others.example/watch")).isEqualTo("{\"formats\":1}");
        assertThat(followed(Http.get(shelf().route("web") + "/youtube-dl:http://others.example/watch"))
                        .body())
                .isEqualTo("{\"id\":2}");
        assertThat(shelf().get("http://others.example/watch")).isEqualTo(OddCrawls.page("wren"));
        assertThat(shelf().cdx()).extracting(Line::url).noneMatch(url -> !url.startsWith("http"));

        Map<String, String> wacz = Octs.unzip(Http.get(shelf().route("api/collections") + "/export?format=wacz")
                .body());
        assertThat(Octs.uncompressed(wacz.get("archive/data.warc.gz")))
                .containsOnlyOnce("{\"formats\":1}")
                .contains("{\"id\":2}", "{\"id\":3}");
        assertThat(wacz.get("pages/pages.jsonl"))
                .contains(
                        "others.example/saved", "heads.example/hints", "heads.example/headless", "choice.example/whole")
                .doesNotContain("heads.example/gone");
    }

    @ParameterizedTest
    @ValueSource(strings = {"estuaire", "Arzal", "pilot", "Hafenmeister", "サイト", "κρητης", "บริการ", "порт"})
    void ordinaryWordsAreFound(String word) throws IOException {
        assertThat(urlsWith(word)).singleElement().asString().startsWith("http://words.example/");
    }

    @Test
    void oldStatusLinesInAnArcMakeResponses() throws IOException {
        assertThat(followed(memento("19970616061332", "http://arc.example/moved"))
                        .body())
                .isEqualTo(OddCrawls.page("auk"));
    }

    @Test
    void packedFilesAreRead() throws IOException {
        assertThat(urlsWith("teal")).hasSize(4);
    }
}
