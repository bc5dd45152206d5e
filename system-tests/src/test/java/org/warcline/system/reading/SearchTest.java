package org.warcline.system.reading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.utf8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.system.fixture.CollectionCopy;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class SearchTest {
    private static final String PAGE = utf8("<html><title>Le vieux café</title><p>"
            + "Filler words go here. ".repeat(100) + "<p>由于暴风雨，旧港口已经关闭了。 The old harbour is closed.");
    private static Shelf shelf;

    @BeforeAll
    static void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        Stream<Rec> notes = IntStream.range(0, 12)
                .mapToObj(i -> Rec.response("http://notes.example.com/" + i, "A harbour note, number " + i));
        Stream<Rec> captures = Stream.of(
                Rec.response("http://example.org/", PAGE),
                Rec.response("http://www.mirror.example.net/", PAGE).at(400 * 86_400),
                Rec.revisit("http://third.example/", "identical-payload-digest", Rec.OK)
                        .with("WARC-Payload-Digest", "sha1:" + sha1(PAGE))
                        .at(5));
        shelf.run(
                        "ingest",
                        shelf.save(gzip(Stream.concat(captures, notes).toArray(Rec[]::new)))
                                .get(0))
                .ok();
    }

    private static JsonNode search(Shelf in, String words, String more) throws IOException {
        Http reply = Http.get(in.server().url() + "/api/search?collection=" + in.name() + "&q="
                + URLEncoder.encode(words, UTF_8) + more);
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        return reply.json();
    }

    @Test
    void aTextIsFoundOnceWithASnippetAndUnderEveryCaptureOfIt() throws IOException {
        JsonNode found = search(shelf, "旧港口 cafe", "");

        assertThat(found.get("total").asInt()).isOne();
        assertThat(found.at("/hits/0/title").asText()).isEqualTo("Le vieux café");
        assertThat(found.findValuesAsText("url"))
                .containsExactly("http://example.org/", "http://third.example/", "http://www.mirror.example.net/");
        JsonNode snippet = search(shelf, "\"old harbour\"", "").at("/hits/0/snippet");
        assertThat(String.join("", snippet.findValuesAsText("text")))
                .contains("旧港口已经关闭了。 The old harbour is")
                .hasSizeLessThan(300);
        assertThat(snippet)
                .filteredOn(part -> part.get("match").asBoolean())
                .extracting(part -> part.get("text").asText())
                .containsExactly("old harbour");
    }

    @ParameterizedTest
    @CsvSource({
        "host=example.net, http://www.mirror.example.net/",
        "host=third.example, http://third.example/",
        "from=2025, http://www.mirror.example.net/",
        "type=text/html&to=20240305101500, http://example.org/",
        "host=example.org&from=2025, ",
        "type=application/*, "
    })
    void filtersApplyToCapturesAndNotOnlyToTheOriginal(String filter, String url) throws IOException {
        assertThat(search(shelf, "harbour", "&" + filter).findValuesAsText("url"))
                .isEqualTo(url == null ? List.of() : List.of(url));
    }

    @Test
    void pagesFollowEachOtherThroughAFilter() throws IOException {
        List<String> urls = new ArrayList<>();
        for (String offset = "0"; !offset.isEmpty(); ) {
            JsonNode page = search(shelf, "harbour", "&limit=5&to=2024&offset=" + offset);
            assertThat(page.get("hits").size()).isLessThanOrEqualTo(5);
            urls.addAll(page.findValuesAsText("url"));
            offset = page.path("next").asText();
        }
        assertThat(urls).hasSize(14).doesNotHaveDuplicates();
        assertThat(Http.get(shelf.server().url() + "/api/search?q=-only").body())
                .contains("The parameter q must be");
    }

    @Test
    void annotationsAreFoundAndARebuildLeavesOnlyWhatTheArchiveHas() throws IOException {
        Shelf own = Server.shared().newCollection();
        own.run(
                        "ingest",
                        own.save(gzip(Rec.response("http://example.org/", "A stale lighthouse")))
                                .get(0))
                .ok();
        Shelf other = Server.shared().newCollection();
        other.run(
                        "ingest",
                        other.save(gzip(Rec.response("http://example.org/new", "A new lighthouse")))
                                .get(0))
                .ok();
        other.run("annotate", "--url", "example.org/new", "--subject", "Lighthouse keepers")
                .ok();
        Wait.until(
                "the annotation is found",
                () -> search(other, "keepers", "").findValuesAsText("timestamp").size() == 2);

        CollectionCopy.replace(own, other);
        own.run("rebuild").ok();

        assertThat(search(own, "stale", "").get("total").asInt()).isZero();
        assertThat(search(own, "lighthouse", "").get("hits"))
                .extracting(
                        hit -> hit.has("annotates"),
                        hit -> hit.at("/captures/0/url").asText())
                .containsExactlyInAnyOrder(
                        tuple(false, "http://example.org/new"), tuple(true, "http://example.org/new"));
        Wait.until(
                "its conversion is linked again",
                () -> Http.get(own.server().url() + "/web/" + own.name() + "/20240305101500id_/http://example.org/new")
                        .header("Link")
                        .contains("alternate"));
    }
}
