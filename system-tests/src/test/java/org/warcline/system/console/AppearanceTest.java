package org.warcline.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.warcline.system.console.Pages.page;
import static org.warcline.system.console.Pages.revisitWithoutOriginal;
import static org.warcline.system.console.Pages.unconvertible;
import static org.warcline.warc.fixture.Octs.gzip;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.warcline.system.fixture.Browser;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** Checks every page wide and narrow, light and dark, and leaves its pictures in system-tests/target/screenshots. */
@Tag("slow")
class AppearanceTest {
    private static final Path AXE = Project.ROOT.resolve(".ci/tools/axe-core/axe.min.js");

    /** What is in the frame is the archived site's own. */
    private static final String SERIOUS_FAULTS = """
            axe.run({exclude: [['iframe', 'html']]}, {iframes: false}).then(result => arguments[0](result.violations
                .filter(fault => ['serious', 'critical'].includes(fault.impact))
                .map(fault => `${fault.id}: ${fault.nodes[0].html} ${fault.nodes[0].any[0]?.message}`)));
            """;

    private static final String CONTROLS = """
            [...document.querySelectorAll('a[href], button, input, select, textarea, summary')].filter(control => control.checkVisibility())
            """;

    private final List<String> faults = new ArrayList<>();

    @Test
    @Tag("long")
    void everyPageFitsAPhoneWorksByKeyboardAndPassesAxe(@TempDir Path data) throws IOException {
        assumeTrue(Files.exists(AXE), "axe-core is not in .ci/tools. .ci/run installs it");
        try (Deployment deployment = new Deployment(data);
                Browser browser = Browser.start()) {
            Shelf shelf = deployment.start("""
                    replay.external-url: https://pywb.example/{collection}/{timestamp}/{url}
                    access.clients.registrar: {token: admin-token, grants: ['admin:*']}
                    """).collection("harbour");
            String damaged = fill(shelf);
            String server = shelf.server().url();
            String console = shelf.route("console");
            String home = "http://harbour.example.org/";
            String sound =
                    "/submissions/" + Octs.hex("SHA-256", Octs.read(Project.SAMPLES.resolve("harbour-1.warc.gz")));

            check(browser, "welcome", server);
            check(browser, "login", server + "/login");
            check(browser, "logout", server + "/logout");
            browser.signIn(server, "admin-token");
            for (Map.Entry<String, String> page : ImmutableMap.<String, String>builder()
                    .put("home", server)
                    .put("collection", console)
                    .put("attention", console + "/attention")
                    .put("submission", console + "/submissions/" + damaged)
                    .put("capture", console + sound + "/records/2")
                    .put("captures", console + "/timeline")
                    .put("timeline", console + "/timeline?url=" + home)
                    .put("compare", console + "/compare?url=" + home + "tides.html")
                    .put("search", server + "/search?q=harbour")
                    .put("view", shelf.route("view") + "/" + home)
                    .put("view-nothing", shelf.route("view") + "/example.org/lost")
                    .put("not-archived", shelf.route("view") + "/example.org/none")
                    .put("blocked", shelf.route("view") + "/" + home + "notices.html")
                    .put("blocks", console + "/blocks")
                    .put("report", console + "/report")
                    .put("edit", console + "/edit")
                    .put("landing-collection", shelf.route("id"))
                    .put("landing-submission", shelf.route("id") + "/" + damaged)
                    .put("landing-capture", shelf.route("id") + "/" + damaged + "/0")
                    .put("problem", shelf.route("files") + "/none")
                    .put("api", server + "/api-docs")
                    .build()
                    .entrySet()) {
                check(browser, page.getKey(), page.getValue());
            }
            browser.open(console + "/export");
            browser.submit("#export");
            browser.find("#estimate");
            check(browser, "export");
            browser.open(console + "/erase");
            browser.submit("#erase", "url", home + "tides.html", "reason", "A court order");
            browser.find("#job button");
            check(browser, "erase");
            browser.open(console + "/withdraw?submission=" + damaged);
            browser.submit("#withdraw", "reason", "A test crawl");
            browser.find("#job button");
            check(browser, "withdraw");
        }
        assertThat(faults).isEmpty();
    }

    /** Returns the ID of a submission with all kinds of trouble. */
    private static String fill(Shelf shelf) throws IOException {
        String whole = gzip(
                unconvertible("http://example.org/charts/" + "approach-".repeat(12) + ".bmp"),
                revisitWithoutOriginal("http://example.org/lost"),
                Rec.response("http://example.org/cut", Octs.payload(1, 2000)));
        String cut = whole.substring(0, whole.length() - 100);
        Path damaged = Files.write(
                shelf.inputs().resolve("WEB-20240305101500-00001-4242~crawler.example.org~8443.warc.gz"),
                Octs.bytes(cut));
        shelf.run("ingest", Project.SAMPLES, damaged, "--token=admin-token");
        shelf.run("collections", "--public", "--title=Example Harbour", "--token=admin-token")
                .ok();
        shelf.run(
                        "block",
                        "--url=harbour.example.org/notices.html",
                        "--reason=A complaint",
                        "--by=The legal office",
                        "--token=admin-token")
                .ok();
        Wait.until(
                "search has the texts",
                () -> Http.get(shelf.server().url() + "/api/search?q=harbour")
                                .json()
                                .path("total")
                                .asInt()
                        > 2);
        return Octs.hex("SHA-256", cut);
    }

    private void check(Browser browser, String name, String url) throws IOException {
        browser.open(url);
        check(browser, name);
    }

    private void check(Browser browser, String name) throws IOException {
        browser.run(Files.readString(AXE));
        browser.run("document.styleSheets[1].insertRule('* { transition: none !important; }')");
        for (int width : List.of(390, 1280)) {
            for (String scheme : List.of("dark", "light")) {
                String variant = name + "-" + width + "-" + scheme;
                browser.driver()
                        .executeCdpCommand(
                                "Emulation.setEmulatedMedia",
                                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
                resize(browser, width, 700);
                resize(
                        browser,
                        width,
                        Math.min(
                                2400,
                                ((Number) browser.run("return document.documentElement.scrollHeight")).intValue()));
                if (browser.run("return document.documentElement.scrollWidth > document.documentElement.clientWidth")
                        .equals(true)) {
                    faults.add(variant + " scrolls sideways");
                }
                ((List<?>) browser.driver().executeAsyncScript(SERIOUS_FAULTS))
                        .forEach(fault -> faults.add(variant + ": " + fault));
                browser.shoot(variant);
            }
        }
        checkKeyboard(browser, name);
    }

    private static void resize(Browser browser, int width, int height) {
        browser.driver()
                .executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Controls are told apart by their places, since a refresh may replace them. */
    private void checkKeyboard(Browser browser, String name) {
        int count = ((Number) browser.run("""
                window.controls = () => %s;
                window.reached = new Set([0]);
                controls()[0].focus();
                addEventListener('focusin', event => reached.add(controls().indexOf(event.target)));
                return controls().length;
                """.formatted(CONTROLS.strip()))).intValue();
        new Actions(browser.driver())
                .sendKeys(Keys.TAB.toString().repeat(count + 10))
                .perform();
        ((List<?>)
                        browser.run(
                                "return controls().filter((control, place) => !reached.has(place)).map(control => control.outerHTML)"))
                .forEach(control -> faults.add(name + ": the Tab key does not reach " + control));
    }
}
