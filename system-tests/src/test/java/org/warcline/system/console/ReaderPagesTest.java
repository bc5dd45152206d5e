package org.warcline.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.system.console.Pages.DAY;
import static org.warcline.system.console.Pages.STAMP;
import static org.warcline.system.console.Pages.getAsBrowser;
import static org.warcline.system.console.Pages.html;
import static org.warcline.system.console.Pages.ingest;
import static org.warcline.system.console.Pages.page;
import static org.warcline.system.console.Pages.picture;
import static org.warcline.system.console.Pages.redirect;
import static org.warcline.system.console.Pages.revisitWithoutOriginal;
import static org.warcline.system.console.Pages.typed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

@Tag("slow")
class ReaderPagesTest {
    private static final String LONG_URL = "http://example.org/docs/long?" + "a=b&".repeat(200);
    private static Shelf shelf;
    private static String submission;

    @BeforeAll
    static void fill() throws IOException {
        shelf = Server.shared().newCollection();
        List<Rec> records = new ArrayList<>(List.of(
                Rec.response("http://example.org/unmodified", "HTTP/1.1 304 Not Modified\r\n\r\n", ""),
                redirect("http://example.org/nowhere", "/gone"),
                redirect("http://example.org/ping", "/pong"),
                revisitWithoutOriginal("http://example.org/lost"),
                html(LONG_URL, "A long address"),
                typed("http://example.org/Depth%20chart.bmp", "image/bmp", picture("bmp", 40)),
                redirect("http://example.org/sound", "/docs/"),
                typed("http://example.org/copy.bmp", "image/bmp", picture("bmp", 40)),
                redirect("http://example.org/pong", "/ping"),
                html("http://example.org/docs/", "<p>Tides<p>High water at six <b>&lt;b&gt;"),
                html("http://example.org/docs/", "<p>Tides<p>High water at ten <b>&lt;b&gt;")
                        .at(400 * DAY),
                html("http://example.org/docs-old", "Not below docs"),
                typed("http://example.org/rules.pdf", "application/pdf", "%PDF-1.4"),
                html("http://example.org/huge", "a".repeat(8_000_001)),
                html("http://www.iana.co.uk/about", "About")));
        IntStream.range(0, 60).forEach(i -> records.add(html("http://buoys.example/" + i, "<p>Buoy number " + i)));
        ingest(shelf, records.toArray(Rec[]::new));
        submission = shelf.holdings().receipts().ids().get(0);
    }

    private static Document capture(int ordinal) throws IOException {
        return page(shelf.route("console") + "/submissions/" + submission + "/records/" + ordinal);
    }

    private static Document timeline(String query) throws IOException {
        return page(shelf.route("console") + "/timeline?url=" + query);
    }

    private static List<String> urlsIn(Document timeline) {
        return timeline.select("td.line").eachText();
    }

    @ParameterizedTest
    @CsvSource({
        "web,/http://example.org/none",
        "web,/2024id_/http://example.org/lost",
        "id,/none",
        "files,/none.warc.gz",
        "view,/20241399/example.org"
    })
    void anErrorIsAPageForABrowserAndJsonForAProgram(String route, String rest) throws IOException {
        String url = shelf.route(route) + rest.replace("2024id_", STAMP + "id_");
        Http program = Http.get(url, "Accept", "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2");

        assertThat(page(url).select("#problem").text())
                .isEqualTo(program.json().get("message").asText());
        assertThat(getAsBrowser(url).status()).isEqualTo(program.status()).isBetween(400, 404);
    }

    @ParameterizedTest
    @CsvSource({
        "0,unmodified,no earlier capture",
        "1,nowhere,redirect to http://example.org/gone",
        "2,ping,in a loop",
        "3,lost,whose original is missing"
    })
    void whatShowsNothingIsNotSaidToReplay(int ordinal, String path, String cause) throws IOException {
        assertThat(capture(ordinal).select("#verdict").text()).contains("does not replay", cause);
        assertThat(page(shelf.route("view") + "/" + STAMP + "/http://example.org/" + path)
                        .select("main")
                        .text())
                .contains("cannot be shown", cause);
    }

    @Test
    void aRedirectToAPageReplays() throws IOException {
        assertThat(capture(6).select("#verdict").text()).contains("This capture replays");
    }

    @Test
    void whatNoFrameCanShowIsOfferedAnotherWay() throws IOException {
        String view = shelf.route("view") + "/" + STAMP + "/http://example.org/";
        assertThat(Http.get(page(view + "rules.pdf").selectFirst("a[download]").absUrl("href"))
                        .body())
                .isEqualTo("%PDF-1.4");
        assertThat(page(view + "huge").select("main").text()).contains("more than 8 MB of text", "as it was crawled");
    }

    @Test
    void aTimelineListsWhatAPersonMeans() throws IOException {
        assertThat(urlsIn(timeline("example.org/docs/*")))
                .hasSize(3)
                .startsWith("http://example.org/docs/", "http://example.org/docs/");
        assertThat(urlsIn(timeline("example.org/docs/*&from=2025"))).containsExactly("http://example.org/docs/");
        assertThat(urlsIn(timeline("example.org/docs/*&to=2023"))).isEmpty();
        assertThat(urlsIn(timeline("iana*"))).containsExactly("http://www.iana.co.uk/about");
        assertThat(timeline("iana.co.uk").select("main").text()).contains("These lie below it", "iana.co.uk/about");
        assertThat(timeline("example.org/copy.bmp").select("tbody").text()).contains("image/bmp");
        assertThat(timeline("*&from=2024-13")
                        .select("label:has([name=from]) .field-error")
                        .text())
                .contains("there is no 2024-13");
        assertThat(urlsIn(page(capture(4).selectFirst("p.url a").absUrl("href"))))
                .singleElement()
                .asString()
                .startsWith(LONG_URL.substring(0, 290));
    }

    @Test
    void twoCapturesAreComparedWordByWord() throws IOException {
        Document changes = page(
                timeline("example.org/docs/").selectFirst("a[href*=compare]").absUrl("href"));

        assertThat(changes.select("#changes del").eachText()).containsExactly("six");
        assertThat(changes.select("#changes ins").eachText()).containsExactly("ten");
        assertThat(changes.select("#changes").text()).endsWith("<b>");
    }

    @Test
    void searchHasPageNumbersAndFilters() throws IOException {
        String search = shelf.server().url() + "/search?collection=" + shelf.name();
        Wait.until(
                "the texts are indexed", () -> page(search + "&q=buoy").text().contains("60 results"));
        Document first = page(search + "&q=buoy");
        Document second = page(first.selectFirst("[rel=next]").absUrl("href"));

        assertThat(first.select(".pager").text()).isEqualTo("Page 1 of 6 Next");
        assertThat(second.select(".pager").text()).isEqualTo("Previous Page 2 of 6 Next");
        assertThat(page(second.selectFirst("[rel=prev]").absUrl("href"))
                        .select(".hit")
                        .eachText())
                .isEqualTo(first.select(".hit").eachText());
        assertThat(page(first.selectFirst(".hit a").absUrl("href")).select("iframe"))
                .hasSize(1);
        Document tides = page(search + "&q=tides");
        assertThat(tides.select("#counts a").eachText()).contains("2024", "2025", "example.org", "text/html");
        assertThat(page(tides.selectFirst("#counts a:contains(2025)").absUrl("href"))
                        .text())
                .contains("1 result.", "Remove the filters");
    }

    @Test
    void landingPagesNameThingsInWords() throws IOException {
        String landing = shelf.route("id") + "/" + submission;
        for (String url : List.of(shelf.route("id"), landing, landing + "/5", landing + "/3")) {
            assertThat(page(url).select("main li a").eachText())
                    .as(url)
                    .isNotEmpty()
                    .noneMatch(label -> label.matches("/.*|.*[0-9a-f]{12}.*"));
        }
        assertThat(page(landing + "/3").text()).contains("http://example.org/lost", "but not its content");
        assertThat(Http.get(page(landing + "/5")
                                .selectFirst("a:contains(Converted to image/png)")
                                .absUrl("href"))
                        .header("Content-Disposition"))
                .isEqualTo("inline; filename=\"Depth chart.png\"");
    }

    @Test
    void aFileOfWhichNothingIsConvertedHasItsPages() throws IOException {
        Shelf other = Server.shared().newCollection();
        ingest(other, typed("http://example.org/data", "application/json", "{\"tide\": 1}"));
        String id = other.holdings().receipts().ids().get(0);

        assertThat(Http.get(other.route("id") + "/" + id).status()).isEqualTo(200);
        assertThat(Http.get(other.route("console") + "/submissions/" + id).status())
                .isEqualTo(200);
    }
}
