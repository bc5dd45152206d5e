package org.warcline.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.system.console.Pages.html;
import static org.warcline.system.console.Pages.page;
import static org.warcline.system.console.Pages.revisitWithoutOriginal;
import static org.warcline.system.console.Pages.unconvertible;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;
import org.warcline.system.fixture.Browser;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

@Tag("slow")
class OperatorPagesTest {
    private static Browser browser;

    @BeforeAll
    static void start() {
        browser = Browser.start();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    private static void upload(List<Path> files) {
        browser.find("#upload [name=files]")
                .sendKeys(files.stream().map(Path::toString).collect(Collectors.joining("\n")));
        browser.find("#upload button").click();
    }

    private static Shelf withOnePage(Server server) throws IOException {
        Shelf shelf = server.newCollection();
        shelf.ingest(gzip(html("http://example.org/", "Tides"))).ok();
        return shelf;
    }

    private static boolean warnsBeforeLeaving() {
        return browser.run("return !dispatchEvent(new Event('beforeunload', {cancelable: true}))")
                .equals(true);
    }

    @Test
    void aLostFileIsReportedAndSoIsAServerThatHasStopped(@TempDir Path data) throws IOException {
        try (Deployment deployment = new Deployment(data)) {
            Shelf shelf = withOnePage(deployment.start("fixity.interval: 2 s"));
            browser.open(shelf.route("console"));
            assertThat(browser.find("#damage").getText()).startsWith("0\ndamaged");
            Files.delete(shelf.files("warcs").get(0));

            browser.awaitText("A stored file has failed its fixity check");
            assertThat(browser.text()).contains("1\ndamaged", "It is missing", "a stored file is damaged or missing");
            browser.follow(".attention a[href*='/submissions/']");
            // The page of a finished submission does not refresh itself.
            Wait.until("its state names the loss", () -> {
                browser.driver().navigate().refresh();
                return browser.find("#state").getText().equals("done, but a stored file is damaged or missing");
            });
            browser.open(shelf.server().url());
            Wait.until("the first page counts it, and all work is done", () -> {
                String text = browser.text();
                return text.contains("1 thing needs a person") && text.contains("no lag");
            });
        }
        browser.awaitText("This page shows how things stood at");
        assertThat(browser.text()).contains("The server").doesNotContain("no lag");
    }

    @Test
    void aRefusedFileIsStillListedAfterAReload() throws IOException {
        Shelf shelf = withOnePage(Server.shared());
        browser.open(shelf.server().url());
        browser.find("#upload [name=collection]").clear();
        browser.find("#upload [name=collection]").sendKeys(shelf.name());
        upload(List.of(Files.writeString(shelf.inputs().resolve("report.pdf"), "%PDF-1.4")));
        browser.awaitText("report.pdf: not accepted");

        browser.driver().navigate().refresh();
        browser.follow("a[href$='" + shelf.name() + "/attention']");
        assertThat(browser.text()).contains("A file was refused: report.pdf");
        browser.submit("#dismiss");
        browser.awaitText("Nothing needs a person");
    }

    @Test
    void damageWarningsAndFailedConversionsAreCountedAndLeadToTheirCause() throws IOException {
        Shelf shelf = withOnePage(Server.shared());
        String cut = gzip(Rec.warcinfo(), Rec.response("http://example.org/cut", Octs.payload(1, 2000)));
        browser.open(shelf.route("console"));
        upload(shelf.save(
                cut.substring(0, cut.length() - 100),
                gzip(IntStream.range(0, 11)
                        .mapToObj(i -> revisitWithoutOriginal("http://example.org/" + i))
                        .toArray(Rec[]::new)),
                gzip(Rec.warcinfo(), unconvertible("http://example.org/chart.bmp"))));

        browser.awaitText("3 of 3 accepted. 1 damaged.");
        assertThat(browser.find("#uploaded li").getText()).contains("Accepted, but damaged");
        browser.awaitText("damaged, and 11 warnings");
        assertThat(shelf.run("status").out()).contains("11 warnings");
        assertThat(page(browser.find("#uploaded a").getAttribute("href")).text())
                .contains("Accepted, but damaged", "of 1 record.", "(1).")
                .doesNotContain("{", "1 records", "of ours");

        browser.awaitText("1 failed conversion");
        browser.follow("#failures");
        assertThat(browser.driver().findElements(By.cssSelector("#live-submissions tbody tr")))
                .hasSize(1);
        browser.follow(".remarks a[href$='#not-converted']");
        browser.follow("#not-converted + table a");
        assertThat(browser.driver().getCurrentUrl()).endsWith("/records/1");
        assertThat(browser.text()).contains("chart.bmp", "Not converted");
    }

    @Test
    void twentyUploadsQueueAndKeepTheirPageOpenAndCanBeFoundByName() throws IOException {
        Shelf shelf = withOnePage(Server.shared());
        List<Path> files = new ArrayList<>();
        for (int i = 10; i < 30; i++) {
            files.add(Files.write(
                    shelf.inputs().resolve("Night-" + i + ".warc.gz"),
                    Octs.bytes(gzip(Rec.response("http://example.org/" + i, Octs.payload(i, 90_000))))));
        }
        browser.open(shelf.route("console"));
        assertThat(warnsBeforeLeaving()).isFalse();
        ChromiumNetworkConditions slow = new ChromiumNetworkConditions();
        slow.setUploadThroughput(20_000);
        browser.driver().setNetworkConditions(slow);
        upload(files);
        browser.find("#uploaded progress");
        assertThat(browser.text()).contains("Night-29.warc.gz: waiting", "keep this page open");
        assertThat(warnsBeforeLeaving()).isTrue();
        browser.driver().deleteNetworkConditions();
        browser.awaitText("20 of 20 accepted.");
        assertThat(warnsBeforeLeaving()).isFalse();

        Wait.until(
                "all are done",
                () -> page(shelf.route("console") + "?name=night-2&state=done")
                                .select("td.line")
                                .size()
                        == 10);
        assertThat(page(shelf.route("console") + "?name=night-2&state=accepted").text())
                .contains("No submission matches");
        browser.submit("#filter", "name", "night-17");
        Wait.until(
                "the list is filtered",
                () -> browser.text().contains("Night-17") && !browser.text().contains("Night-18"));
    }

    @Test
    void anExportSaysWhatIsWrongOrWhatItHoldsBeforeItIsSent(@TempDir Path downloads) throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.ingest(gzip(IntStream.range(0, 1200)
                        .mapToObj(i -> html("http://example.org/pages/" + i, "Page " + i))
                        .toArray(Rec[]::new)))
                .ok();
        browser.open(shelf.route("console") + "/export");

        browser.submit("#export", "from", "2012-13-45");
        assertThat(browser.find("[name=from] + .field-error").getText()).contains("there is no 2012-13-45");
        browser.submit("#export", "from", "", "url", "example.org/none");
        assertThat(browser.find("[name=url] + .field-error").getText()).contains("No capture meets");
        browser.submit("#export", "url", "");
        browser.awaitText("That is all that the collection shows. The export holds 1,200 captures, which take about");
        browser.run(
                "document.querySelector('textarea').value = arguments[0]",
                IntStream.range(0, 1000)
                        .mapToObj(i -> "http://example.org/pages/" + i)
                        .collect(Collectors.joining("\n")));
        browser.submit("#export");
        browser.awaitText("The export holds 1,000 captures");

        browser.driver()
                .executeCdpCommand(
                        "Browser.setDownloadBehavior",
                        Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        browser.submit("#estimate");
        Path wacz = downloads.resolve(shelf.name() + ".wacz");
        Wait.until("it is downloaded", () -> Files.exists(wacz));
        assertThat(Octs.unzip(Octs.read(wacz)).get("pages/pages.jsonl").lines()).hasSize(1 + 1000);
    }
}
