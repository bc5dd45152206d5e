package org.warcline.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.system.console.Pages.STAMP;
import static org.warcline.system.console.Pages.clickInFrame;
import static org.warcline.system.console.Pages.html;
import static org.warcline.system.console.Pages.inFrame;
import static org.warcline.system.console.Pages.picture;
import static org.warcline.system.console.Pages.redirect;
import static org.warcline.system.console.Pages.typed;
import static org.warcline.warc.fixture.Octs.gzip;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Browser;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;
import org.warcline.warc.url.Iri;

@Tag("slow")
class ViewTest {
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

    private static void open(Shelf shelf, String rest) throws IOException {
        browser.open("about:blank");
        browser.requests();
        browser.open(shelf.route("view") + "/" + rest);
    }

    /** Returns them. */
    private static List<Browser.Request> assertRequestsStayInView(Shelf shelf) throws IOException {
        List<Browser.Request> requests = browser.requests();
        assertThat(requests)
                .isNotEmpty()
                .allMatch(request -> request.url().startsWith(shelf.route("view") + "/")
                        || request.url().startsWith(shelf.server().url() + "/assets/"));
        return requests;
    }

    private static void assertLinksLeadIntoTheArchive(Shelf shelf, int count) {
        assertThat((List<?>) inFrame(
                        browser, "[...page.links].map(link => link.href).filter(url => !url.startsWith('mailto:'))"))
                .hasSize(count)
                .allMatch(url -> url.toString().startsWith(shelf.route("view") + "/"));
    }

    @Test
    void theSampleHasItsStyleAndItsConvertedPictureAndLeadsOn() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.run("ingest", Project.SAMPLES).ok();
        open(shelf, "harbour.example.org/");

        assertThat(inFrame(browser, "page.styleSheets[0].cssRules.length > 0 && page.images[0].naturalWidth > 0"))
                .isEqualTo(true);
        assertThat(Http.get(inFrame(browser, "page.images[0].src").toString()).header("Content-Type"))
                .isEqualTo("image/png");
        assertLinksLeadIntoTheArchive(shelf, 4);
        browser.shoot("sample");

        clickInFrame(browser, "a[href$='tides.html']");
        assertThat(browser.find("#banner h1").getText()).isEqualTo("http://harbour.example.org/tides.html");
        String later = browser.find("#banner nav strong").getText();
        browser.follow("[rel=prev]");
        assertThat(browser.find("#banner nav strong").getText()).isLessThan(later);
        browser.follow("[rel=next]");
        assertThat(browser.find("#banner nav strong").getText()).isEqualTo(later);
        assertThat(assertRequestsStayInView(shelf))
                .allMatch(request -> request.status() == 200 || request.status() == 302);

        browser.find("#citation summary").click();
        assertThat(browser.find("#citation").getText())
                .contains("Example Harbour", "as captured at", shelf.route("id"));
        browser.follow("#banner a[href*='/compare']");
        assertThat(browser.find("#changes").getText()).isNotEmpty();
    }

    @Test
    void theHomePageOfIanaLooksAsItDid() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        shelf.run("ingest", "--no-derive", Project.shared("corpus/indexed-pywb/iana.warc.gz"))
                .ok();
        open(shelf, "2014/http://www.iana.org/");
        browser.driver()
                .executeAsyncScript(
                        "document.querySelector('iframe').contentDocument.fonts.ready.then(() => arguments[0]())");

        assertThat(inFrame(browser, "getComputedStyle(page.body).fontFamily").toString())
                .contains("Open Sans");
        assertLinksLeadIntoTheArchive(shelf, 33);
        List<Browser.Request> requests = assertRequestsStayInView(shelf);
        assertThat(requests)
                .filteredOn(request -> request.status() == 200)
                .extracting(Browser.Request::url)
                .anyMatch(url -> url.endsWith("/screen.css"))
                .anyMatch(url -> url.endsWith("/OpenSans-Regular.ttf"))
                .anyMatch(url -> url.contains("/iana-logo-homepage."));
        browser.shoot("iana");

        clickInFrame(browser, "a[href$='/numbers']");
        assertThat(inFrame(browser, "page.body.innerText").toString()).contains("Number Resources");
        browser.driver().navigate().back();
        clickInFrame(browser, "a[href*='icann.org']");
        assertThat(browser.text()).contains("This page was not archived", "icann.org");
        assertRequestsStayInView(shelf);
    }

    @Test
    void aHostilePageRunsNoScriptAndReachesNothingElse() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        try (Site live = new Site()) {
            String markup = """
                    <title>Quiet</title><base href="LIVE/" target=_blank>
                    <meta http-equiv=refresh content="0;url=LIVE/refresh"><meta http-equiv=Content-Security-Policy content="img-src *">
                    <link rel=preconnect href=LIVE><link rel=prefetch href=LIVE/p><link rel=stylesheet href=LIVE/s.css>
                    <script>RUN</script><script src=http://evil.example/s.js></script>
                    <style>@import "LIVE/i.css"; @font-face{font-family:f;src:url(LIVE/f)} body{font-family:f;background:url(OWN/api/collections)}</style>
                    <body onload="RUN" background=LIVE/b><img src=x onerror="RUN" srcset="LIVE/2 2x"><img src="OWN/api/audit">
                    <img src="http://x/../../../../../api/audit"><img src="http://x/%2e%2e/%2E./.%2e/../../logout">
                    <a id=out href="LIVE/a" ping=LIVE/ping>out</a> <a id=js href="javascript:RUN">js</a>
                    <form action=OWN/logout method=post><button id=send>send</button></form>
                    <iframe src="javascript:RUN"></iframe><iframe srcdoc="<script>RUN</script><img src=LIVE/d>"></iframe>
                    <iframe src=http://evil.example/d.svg></iframe><object data=LIVE/o></object><embed src=LIVE/e>
                    <video src=LIVE/v poster=LIVE/p autoplay></video><svg onload="RUN"><image href=LIVE/i /><script>RUN</script></svg>
                    <math><mtext><table><mglyph><style><img src=x onerror="RUN"></style></table></mtext></math>
                    """.replace("LIVE", live.url())
                    .replace("OWN", shelf.server().url())
                    .replace("RUN", "top.wasRun=true");
            shelf.ingest(gzip(
                            html("http://evil.example/", markup),
                            typed("http://evil.example/s.js", "text/javascript", "top.wasRun=true"),
                            typed(
                                    "http://evil.example/d.svg",
                                    "image/svg+xml",
                                    "<svg xmlns='http://www.w3.org/2000/svg'><script>top.wasRun=true</script></svg>"),
                            // Neither is rewritten, so only the policy stands in their way.
                            html(
                                    "http://evil.example/escaped",
                                    "<style>body{background:u\\72l(" + live.url()
                                            + "/u)}html{background:u\\72l(/api/audit)}</style>")))
                    .ok();
            open(shelf, STAMP + "/http://evil.example/");
            browser.driver().switchTo().frame(0);
            browser.find("#js").click();
            browser.find("#send").click();
            browser.driver().switchTo().defaultContent();
            assertThat(browser.run("return window.wasRun")).isNull();
            assertThat(browser.driver().getTitle()).startsWith("Quiet");
            clickInFrame(browser, "#out");
            assertThat(browser.text()).contains("This page was not archived");
            assertRequestsStayInView(shelf);

            open(shelf, STAMP + "/http://evil.example/escaped");
            assertThat(browser.requests())
                    .filteredOn(request ->
                            request.url().endsWith("/u") || request.url().endsWith("/api/audit"))
                    .extracting(Browser.Request::status)
                    .containsExactly(0, 0);
            assertThat(live.requests).isEmpty();
        }
    }

    @Test
    void pagesAndStylesInAnyCharsetKeepTheirTextAndTheirPictures() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        Map<String, String> words =
                Map.of("windows-1251", "маяк", "Shift_JIS", "灯台の表", "UTF-16", "phare élevé", "ISO-2022-JP", "灯台");
        List<Rec> records = new ArrayList<>();
        for (Map.Entry<String, String> one : words.entrySet()) {
            Charset charset = Charset.forName(one.getKey());
            String site = "http://example.org/" + one.getKey() + "/";
            records.add(html(
                    site,
                    Octs.text("<meta charset=%s><link rel=stylesheet href=s.css><p>%s<img src='%2$s.png'>"
                            .formatted(one.getKey(), one.getValue())
                            .getBytes(charset))));
            records.add(Rec.response(
                    site + "s.css",
                    "HTTP/1.1 200 OK\r\nContent-Type: text/css\r\nContent-Encoding: gzip\r\n\r\n",
                    gzip(Octs.text("@charset \"%s\";p::after{content:'%s'}"
                            .formatted(one.getKey(), one.getValue())
                            .getBytes(charset)))));
            records.add(typed(site + Iri.toUri(one.getValue()) + ".png", "image/png", picture("png", 40)));
        }
        shelf.ingest(gzip(records.toArray(Rec[]::new))).ok();

        for (Map.Entry<String, String> one : words.entrySet()) {
            open(shelf, STAMP + "/http://example.org/" + one.getKey() + "/");
            assertThat(
                            inFrame(
                                    browser,
                                    "[page.body.innerText, getComputedStyle(page.querySelector('p'), '::after').content, page.images[0].naturalWidth]"))
                    .isEqualTo(List.of(one.getValue(), '"' + one.getValue() + '"', 40L));
        }
    }

    @Test
    void redirectsAndRefreshesLeadOnButNeverRoundInALoop() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        String refresh = "<meta http-equiv=refresh content='0; url=%s'>";
        shelf.ingest(gzip(
                        html("http://example.org/", refresh.formatted("/moved")),
                        redirect("http://example.org/moved", "/end"),
                        html("http://example.org/end", "<img src=/old.png><p style='margin:3000px 0' id=far>The end"),
                        redirect("http://example.org/old.png", "http://cdn.example/new.png"),
                        typed("http://cdn.example/new.png", "image/png", picture("png", 40)),
                        html("http://example.org/ping", refresh.formatted("pong")),
                        html("http://example.org/pong", refresh.formatted("ping"))))
                .ok();

        open(shelf, STAMP + "/http://example.org/");
        Wait.until("it has moved on", () -> browser.driver().getCurrentUrl().endsWith("/end"));
        open(shelf, STAMP + "/http://example.org/moved#far");
        Wait.until(
                "the frame shows the fragment",
                () -> inFrame(browser, "page.defaultView.scrollY > 2000 && page.images[0].naturalWidth == 40")
                        .equals(true));

        Http loop = Http.get(shelf.route("view") + "/" + STAMP + "/http://example.org/ping");
        assertThat(loop.headers().firstValue("Refresh")).isEmpty();
        assertThat(loop.body()).contains("sent its visitors on to", "example.org/pong");
    }

    @Test
    void aPrivatePageShowsAfterSignInAndABlockedPictureOnlyToACuratorWhoAsks(@TempDir Path data) throws IOException {
        try (Deployment deployment = new Deployment(data)) {
            Shelf shelf = deployment.start("""
                    replay.external-url: https://pywb.example/{collection}/{timestamp}/{url}
                    access.clients:
                      visitor: {token: reader-token, grants: ['reader:*']}
                      keeper: {token: curator-token, grants: ['curator:*']}
                    """).collection("private");
            String file = gzip(
                    html("http://example.org/", "<script src=app.js></script><img src=a.png><img src=secret.png>"),
                    typed("http://example.org/a.png", "image/png", picture("png", 40)),
                    typed("http://example.org/secret.png", "image/png", picture("png", 41)));
            shelf.run("ingest", "--no-derive", shelf.save(file).get(0), "--token=curator-token")
                    .ok();
            shelf.run("block", "--url=example.org/secret.png", "--reason=A complaint", "--token=curator-token")
                    .ok();
            String widths = "[...page.images].map(picture => picture.naturalWidth)";

            open(shelf, STAMP + "/http://example.org/");
            browser.submit("main form", "token", "reader-token");
            browser.awaitText("This page needs scripts");
            Wait.until("the frame has loaded", () -> "complete".equals(browser.run("return document.readyState")));
            assertThat(inFrame(browser, widths)).isEqualTo(List.of(40L, 0L));
            assertThat(browser.find("#scripts a").getAttribute("href"))
                    .isEqualTo("https://pywb.example/private/" + STAMP + "/http://example.org/");
            open(shelf, "http://example.org/secret.png");
            assertThat(browser.text()).contains("This page was not archived").doesNotContain("complaint");

            browser.signIn(shelf.server().url(), "curator-token");
            open(shelf, "http://example.org/secret.png");
            assertThat(browser.text()).contains("A complaint");
            browser.follow("main a");
            assertThat(browser.text()).contains("looking past the blocks");
            assertThat(inFrame(browser, widths)).isEqualTo(List.of(41L));
        }
    }
}
