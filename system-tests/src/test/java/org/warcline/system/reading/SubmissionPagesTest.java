package org.warcline.system.reading;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class SubmissionPagesTest {
    private static final int FILES = 22;
    private static final List<String> CONTENTS = IntStream.range(0, FILES)
            .mapToObj(page -> Octs.gzip(Rec.response("http://example.org/" + page, "page " + page)))
            .toList();
    private static Shelf shelf;
    private static String api;

    @BeforeAll
    static void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        api = shelf.route("api/collections");
        shelf.ingest(CONTENTS.toArray(String[]::new)).ok();
        assertThat(Http.send("POST", api + "/submissions?name=Tide+%26+moon.warc.gz", CONTENTS.get(3))
                        .status())
                .isEqualTo(200);
    }

    private static List<String> ids(JsonNode receipts) {
        return receipts.valueStream()
                .map(receipt -> receipt.at("/accepted/id").asText())
                .toList();
    }

    @Test
    void theLinksFromPageToPageLeadThroughTheWholeList() throws IOException {
        List<List<String>> pages = new ArrayList<>();
        for (String query = "?limit=10&state=done"; query != null; ) {
            Http page = Http.get(api + "/submissions" + query);
            pages.add(ids(page.json()));
            query = page.header("Link") == null ? null : page.header("Link").replaceFirst("<(.*)>; rel=\"next\"", "$1");
        }
        assertThat(pages)
                .isEqualTo(Lists.partition(ids(Http.get(api + "/submissions").json()), 10))
                .hasSize(3);
    }

    @Test
    void aSubmissionIsFoundByAnyOfItsNames() throws IOException {
        assertThat(ids(Http.get(api + "/submissions?name=Tide+%26+moon.warc.gz").json()))
                .containsExactly(Octs.hex("SHA-256", CONTENTS.get(3)));
        assertThat(Http.get(api + "/submissions?name=Tide").body()).isEqualTo("[]");
        assertThat(Http.get(api + "/submissions?state=deriving").body()).isEqualTo("[]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "submissions?limit=0",
                "submissions?limit=1001",
                "submissions?state=lost",
                "submissions?cursor=none",
                "status?limit=-1"
            })
    void aWrongParameterIsNamed(String request) throws IOException {
        Http reply = Http.get(api + "/" + request);
        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.body()).contains(request.replaceAll(".*\\?|=.*", ""));
    }

    @Test
    void aShortStatusHasTheLatestReceiptsAndTheTotalsOfAll() throws IOException {
        JsonNode whole = Http.get(api + "/status").json();
        JsonNode latest = Http.get(api + "/status?limit=2").json();

        assertThat(latest.get("totals")).isEqualTo(whole.get("totals"));
        assertThat(ids(latest.get("submissions")))
                .isEqualTo(ids(whole.get("submissions")).subList(FILES - 2, FILES));
        assertThat(shelf.run("status").ok().out())
                .contains("holds 22 submissions", "--all lists the 2 earlier ones too");
    }

    @Test
    void theNumberOfFilesInWasapiIsThatOnItsPages() throws IOException {
        String wasapi = shelf.server().url() + "/wasapi/v1/webdata?page_size=20&collection=" + shelf.name();
        for (String condition : List.of("", "&crawl-time-after=2020-01-01")) {
            JsonNode first = Http.get(wasapi + condition).json();
            JsonNode second = Http.get(first.get("next").asText()).json();
            assertThat(first.get("count").asInt()).isEqualTo(FILES);
            assertThat(Iterables.concat(first.findValuesAsText("filename"), second.findValuesAsText("filename")))
                    .containsExactlyInAnyOrderElementsOf(
                            shelf.holdings().store().list("warcs"));
        }
    }
}
