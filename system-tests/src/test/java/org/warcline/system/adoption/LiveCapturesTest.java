package org.warcline.system.adoption;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.receipt.Receipts;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.FourServices;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Shelf;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

@Tag("slow")
class LiveCapturesTest {
    private static final String SITE = "http://example.org/";

    @TempDir
    Path data;

    @TempDir
    Path crawls;

    private String settings(String more) {
        return "watch.folders.default: " + crawls + "\n" + more;
    }

    private static void append(Path file, Rec... records) throws IOException {
        Files.write(file, Octs.bytes(gzip(records)), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private static List<Line> lines(String server) throws IOException {
        Http reply = Http.get(server + "/api/collections/default/cdx");
        return reply.status() == 200 ? Line.parseAll(reply.body()) : List.of();
    }

    private static boolean isLive(Line line) {
        return line.file().startsWith("live-");
    }

    @Test
    void capturesReplayWhileTheyAreWrittenObeyTakedownsAndAreReplacedWithoutAGap() throws IOException {
        Path file = crawls.resolve("a.warc.gz.open");
        String settings = settings("watch.settle-time: 1 s\nwatch.interval: 1 s");
        try (Deployment deployment = new Deployment(data)) {
            Shelf shelf = deployment.start(settings).collection("default");
            append(
                    file,
                    Rec.warcinfo(),
                    Rec.response(SITE + "kept", "Tides"),
                    Rec.response(SITE + "blocked", "A complaint"),
                    Rec.response(SITE + "erased", "The smuggler"));
            Wait.until("they are live", () -> lines(deployment.url()).size() == 3);
            List<Line> live = shelf.cdx();
            assertThat(shelf.get(SITE + "kept")).isEqualTo("Tides");
            assertThat(shelf.fetch(live.get(2))).contains("Tides");
            assertThat(Http.get(shelf.route("view") + "/20240305101500/" + SITE + "kept")
                            .body())
                    .contains("still running");
            assertThat(Http.get(shelf.route("console") + "/timeline").body()).contains(SITE + "kept");
            assertThat(Http.get(shelf.route("api/collections") + "/export").status())
                    .isEqualTo(404);
            assertThat(Http.get(shelf.route("dedupe") + "/api/records/" + Octs.sha1("Tides"))
                            .status())
                    .isEqualTo(404);

            assertThat(shelf.run("block", "--url=example.org/blocked", "--reason=A complaint")
                            .ok()
                            .out())
                    .contains("1 capture");
            assertThat(shelf.erase("example.org/erased").out()).contains("1 capture");
            assertThat(shelf.cdx()).extracting(Line::url).containsExactly(SITE + "kept");
            for (Line hidden : live.subList(0, 2)) {
                assertThat(Http.get(shelf.route("files") + "/" + hidden.file()).status())
                        .isEqualTo(404);
            }

            deployment.close();
            append(file, Rec.response(SITE + "later", "High water"));
            deployment.start(settings);
            Wait.until("it has caught up", () -> lines(deployment.url()).size() == 2);
            Files.move(file, crawls.resolve("a.warc.gz"));
            Wait.until("the real lines have come, and the erasure has taken its part of the file", () -> {
                List<Line> now = shelf.cdx();
                assertThat(now).extracting(Line::url).containsExactly(SITE + "kept", SITE + "later");
                return now.stream().allMatch(line -> line.file().endsWith("-2.warc.gz"))
                        && shelf.holdings().currentRules().takedowns().erasing().isEmpty();
            });
            assertThat(shelf.filesWith("smuggler")).isEmpty();
            assertThat(shelf.filesWith("A complaint")).anyMatch(path -> path.startsWith("warcs/"));
        }
    }

    @Test
    void servicesThatRunApartReadThroughIngestAndSurviveItsRestart() throws IOException {
        Files.writeString(data.resolve("warcline.yml"), settings(""));
        try (FourServices services = new FourServices(data)) {
            services.startAll(Build.PRESENT);
            Path file = crawls.resolve("a.warc.open");
            Files.write(file, Octs.bytes(Octs.plain(Rec.response(SITE + "one", "Tides"))));
            Wait.until("it is live", () -> lines(services.url()).size() == 1);
            services.stop("ingest");
            Files.write(
                    file, Octs.bytes(Octs.plain(Rec.response(SITE + "two", "High water"))), StandardOpenOption.APPEND);
            services.replace("ingest", Build.PRESENT);
            Wait.until("both are live", () -> lines(services.url()).size() == 2);

            assertThat(services.run(Build.PRESENT, "get", SITE + "two").ok().out())
                    .isEqualTo("High water");
        }
    }

    @Test
    void theCrawlOfWgetReplaysWhileItRunsAndGetsItsLog() throws IOException {
        String wget = Programs.require("wget");
        CountDownLatch mayFinish = new CountDownLatch(1);
        try (Site site = new Site();
                Deployment deployment = new Deployment(data)) {
            String home = site.put(
                    "/", "<a href=tides.html>Tides</a> <a href=last.html>Last</a>", "Content-Type", "text/html");
            site.put("/tides.html", "High water", "Content-Type", "text/html");
            site.on("/last.html", exchange -> {
                Uninterruptibles.awaitUninterruptibly(mayFinish);
                Site.reply(exchange, 200, "The end");
            });
            Shelf shelf = deployment
                    .start(settings("watch.settle-time: 15 s\nwatch.interval: 1 s\nwatch.attach.default: '*.log'"))
                    .collection("default");
            try (Child crawler = new Child(List.of(
                    wget,
                    "--no-config",
                    "--no-proxy",
                    "--recursive",
                    "--execute=robots=off",
                    "--directory-prefix=" + data.resolve("pages"),
                    "--warc-file=" + crawls.resolve("crawl"),
                    "--warc-tempdir=" + data,
                    "--output-file=" + crawls.resolve("wget.log"),
                    home))) {
                Wait.until(
                        "the first page is live",
                        () -> lines(deployment.url()).stream()
                                .anyMatch(line -> isLive(line) && line.url().equals(home)));
                assertThat(shelf.get(home)).contains("Tides");
                assertThat(crawler.isAlive()).isTrue();
                mayFinish.countDown();
                crawler.finish().ok();
            }
            Wait.until(
                    "the log is attached",
                    () -> shelf.holdings().receipts().all().stream()
                            .anyMatch(receipt -> receipt.accepted().attachedTo() != null
                                    && Receipts.isId(receipt.accepted().attachedTo())));
            Wait.until("no line is live", () -> lines(deployment.url()).stream().noneMatch(LiveCapturesTest::isLive));
            assertThat(shelf.cdx())
                    .extracting(Line::url)
                    .filteredOn(url -> url.startsWith("http"))
                    .containsExactly(home, home + "last.html", home + "tides.html");
        } finally {
            mayFinish.countDown();
        }
    }
}
