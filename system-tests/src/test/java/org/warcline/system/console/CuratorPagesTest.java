package org.warcline.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.system.console.Pages.inFrame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.FourServices;
import org.warcline.system.fixture.Browser;
import org.warcline.system.fixture.Http;
import org.warcline.warc.fixture.Minio;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Wait;

/** Behind the four services as processes of their own, on S3. */
@Tag("slow")
class CuratorPagesTest {
    private static final String CLIENTS = """
            access.clients:
              keeper: {token: curator-token, grants: ['curator:*']}
              registrar: {token: admin-token, grants: ['admin:*']}
            """;

    @Test
    void aCuratorAndAnAdminDoTheirWork(@TempDir Path data) throws IOException {
        try (Minio s3 = new Minio(data.resolve("s3"));
                FourServices services = new FourServices(data);
                Browser browser = Browser.start()) {
            Files.writeString(
                    data.resolve("warcline.yml"),
                    CLIENTS + s3.settings() + "archive: s3://" + Minio.BUCKET + "/console\n");
            services.startAll(Build.PRESENT);
            String console = services.url() + "/console/default";
            String view = services.url() + "/view/default/http://harbour.example.org/";

            services.stop("convert");
            browser.signIn(services.url(), "curator-token");
            browser.find("#upload [name=files]")
                    .sendKeys(Project.SAMPLES.resolve("harbour-1.warc.gz") + "\n"
                            + Project.SAMPLES.resolve("harbour-2.warc.gz"));
            browser.submit("#upload");
            browser.awaitText("2 of 2 accepted.");
            watchASubmission(browser, services);
            browser.open(console);
            browser.awaitText("2 of 2 derived");
            browser.awaitText("2 of 2 indexed");
            Wait.until("the picture is shown", () -> {
                browser.open(view);
                return inFrame(browser, "page.images[0].naturalWidth > 0").equals(true);
            });
            annotateAndBlock(browser, console, view);

            browser.signIn(services.url(), "admin-token");
            eraseWithdrawAndPublish(browser, console, view);
            assertThat(Http.get(services.url() + "/id/default").body())
                    .contains("The harbour")
                    .doesNotContain("harbour-2");
            assertThat(services.run(Build.PRESENT, "audit", "--kind=change", "--token=admin-token")
                            .ok()
                            .out())
                    .containsPattern("keeper.*/unblock")
                    .containsPattern("registrar.*/erase");
        }
    }

    private static void watchASubmission(Browser browser, FourServices services) throws IOException {
        browser.follow("#uploaded a");
        browser.awaitText("State\nderiving");
        browser.run("document.querySelector('#live a[href^=\"/id/\"]').focus()");
        services.replace("convert", Build.PRESENT);
        browser.awaitText("State\ndone");
        assertThat(browser.run("return document.activeElement.innerText")).isEqualTo("Its landing page");
    }

    private static void annotateAndBlock(Browser browser, String console, String view) {
        browser.follow("#banner a[href*='/records/']");
        browser.find("#annotate summary").sendKeys(Keys.ENTER);
        browser.submit("#annotate form", "title", "The <b>first</b> page", "subject", "Ports; Tides");
        browser.awaitText("The annotation is stored.");
        assertThat(browser.text())
                .contains("The <b>first</b> page", "Ports; Tides")
                .doesNotContain("Erase");

        browser.follow("a[href*='/blocks?url=']");
        browser.submit("#block", "reason", "A complaint", "expires", "2001-01-01");
        assertThat(browser.find("[name=expires] + .field-error").getText()).isEqualTo("This must be in the future.");
        browser.submit("#block", "expires", "", "from", "", "to", "");
        browser.awaitText("The block is in force. It hides 2 captures.");
        assertThat(browser.find(".block").getText()).contains("http://harbour.example.org/", "keeper", "A complaint");
        browser.open(view);
        assertThat(browser.text()).contains("This capture is blocked");

        browser.open(console + "/blocks");
        browser.find(".block summary").sendKeys(Keys.ENTER);
        browser.submit(".block form", "reason", "Settled");
        browser.awaitText("No block is in force.");
        browser.open(console + "/erase");
        assertThat(browser.text()).contains("You may not see this", "role admin");
    }

    private static void eraseWithdrawAndPublish(Browser browser, String console, String view) {
        browser.open(console + "/erase");
        browser.submit("#erase", "url", "harbour.example.org/notices.html", "reason", "A court order");
        browser.awaitText("This would erase 2 captures");
        browser.find("#erase [name=url]").sendKeys("*");
        assertThat(browser.text()).doesNotContain("This would erase");
        browser.submit("#erase");
        browser.submit("#job");
        browser.awaitText("The erasure is ordered, for 2 captures");
        Wait.until("it has finished", () -> {
            browser.open(console + "/erase");
            return browser.text().contains("No erasure is under way");
        });
        browser.open(view + "notices.html");
        assertThat(browser.text()).contains("This page was not archived");

        browser.open(console + "?name=harbour-2");
        browser.follow("td.line a");
        browser.follow("a[href*='/withdraw']");
        browser.submit("#withdraw", "reason", "A test crawl");
        browser.awaitText("This would withdraw harbour-2.warc.gz");
        browser.submit("#job");
        browser.awaitText("The order is logged to withdraw");
        Wait.until("it is gone", () -> {
            browser.open(console);
            return !browser.text().contains("harbour-2");
        });

        browser.open(console + "/edit");
        browser.find("[name=public]").sendKeys(Keys.SPACE);
        browser.submit("#settings", "title", "The harbour");
        browser.awaitText("The settings are saved.");
    }
}
