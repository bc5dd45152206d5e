package org.warcline.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.flip;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;
import static org.warcline.warc.fixture.Octs.sha1;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.warcline.system.fixture.Browser;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class ConsoleTest {
    private static final String MARKUP = "<img src=x onerror=\"document.title='run'\">";
    private static final String URL = "http://example.org/?q=" + MARKUP;
    private static final String PAGE = "<html><title>" + MARKUP.replace("<", "&lt;")
            + "</title><script>document.title='run'</script><p>The lighthouse keeper " + payload(1, 600);

    private final Rec original = Rec.response(URL, "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n", PAGE)
            .with("WARC-IP-Address", "192.0.2.7");
    private final String file = gzip(
            Rec.warcinfo(),
            Rec.request("GET", URL, "User-Agent: " + MARKUP + "\r\n", "").with("WARC-Concurrent-To", original.id()),
            original,
            Rec.response(URL, PAGE).at(400 * 86_400),
            Rec.revisit("http://example.org/lost", "identical-payload-digest", Rec.OK)
                    .with("WARC-Payload-Digest", "sha1:" + sha1("lost")));

    private static void assertShowsMarkupAsText(Browser browser, String name) throws IOException {
        assertThat(browser.text()).contains(MARKUP);
        assertThat(browser.driver().findElements(By.cssSelector("img[src=x]"))).isEmpty();
        browser.shoot(name);
    }

    @Test
    void aPersonUploadsAFileSearchesItAndOpensACapture() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        try (Browser browser = Browser.start()) {
            browser.driver().get(shelf.server().url());
            browser.find("#upload [name=collection]").clear();
            browser.find("#upload [name=collection]").sendKeys(shelf.name());
            browser.find("#upload [name=files]")
                    .sendKeys(Files.write(shelf.inputs().resolve("<b>crawl & 100%.warc.gz"), bytes(file)) + "\n"
                            + shelf.save("no archive").get(0));
            browser.find("#upload button").click();
            browser.awaitText("<b>crawl & 100%.warc.gz: accepted");
            browser.awaitText("No WARC or ARC record");
            browser.find("#live a[href$='" + shelf.name() + "']");
            browser.shoot("home");

            browser.follow("#live a[href$='" + shelf.name() + "']");
            browser.awaitText("1 of 1 derived");
            assertThat(browser.text()).contains("3\ncaptures", "smaller for 1 revisit", "on disk, for", "text/html");
            browser.shoot("collection");
            Wait.until(
                    "the text is indexed",
                    () -> shelf.run("status", "--json")
                            .json()
                            .get("lag")
                            .valueStream()
                            .allMatch(lag -> lag.asInt() == 0));

            browser.find("header [name=q]").sendKeys("\"lighthouse keeper\"" + Keys.ENTER);
            assertThat(browser.find(".hit mark").getText()).isEqualTo("lighthouse keeper");
            assertShowsMarkupAsText(browser, "search");

            browser.find(".hit a.details").click();
            assertThat(browser.find("#verdict").getText()).contains("This capture replays");
            assertThat(browser.text())
                    .contains(
                            "192.0.2.7",
                            "User-Agent: " + MARKUP,
                            "software: a test",
                            "by html-to-text version 1",
                            "Extracted text as UTF-8");
            assertShowsMarkupAsText(browser, "capture");

            browser.follow("#verdict a[href^='/web/']");
            assertThat(browser.text()).contains("The lighthouse keeper");
            assertThat(browser.driver().getTitle()).isEqualTo(MARKUP);
            assertThat(browser.driver().executeScript("return window.origin")).isEqualTo("null");

            browser.driver().navigate().back();
            browser.follow("p.url a");
            assertThat(browser.text()).contains("2025-04-09 10:15:00", "text/html");
            assertShowsMarkupAsText(browser, "timeline");
        }
    }

    @Test
    void thePagesSayWhyACaptureDoesNotReplayAndWhereAnOriginalIs() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.ingest(file).ok();
        shelf.run("annotate", "--url", URL, "--creator", "The keeper").ok();
        String submission = shelf.server().url() + "/console/" + shelf.name() + "/submissions/" + hex("SHA-256", file);

        assertThat(Http.get(submission).body())
                .contains("no original for the revisit of http://example.org/lost", "message digest calculation");
        assertThat(Http.get(submission + "/records/4").body())
                .contains("This capture does not replay", "a revisit whose original is missing");
        assertThat(Http.get(submission + "/records/3").body())
                .contains("A revisit that deduplication made", "/records/2", "The keeper");
        assertThat(Http.get(submission + "/records/1"))
                .extracting(Http::status, reply -> reply.header("Content-Type"))
                .containsExactly(404, "text/html; charset=utf-8");

        Path stored = shelf.files("warcs").get(0);
        Files.write(stored, bytes(flip(read(stored), (int) shelf.cdx().get(0).offset() + 100)));
        assertThat(Http.get(submission + "/records/3").body())
                .contains(
                        "This capture does not replay",
                        "cannot be read at offset " + shelf.cdx().get(0).offset());
    }
}
