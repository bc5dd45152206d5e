package org.warcline.ingest.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.status.Watched;
import org.warcline.ingest.submission.TestIngest;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class FolderWatcherTest {
    @TempDir
    Path root;

    private TestIngest ingest;
    private FolderWatcher watcher;
    private Path folder;

    @AfterEach
    void stop() {
        ingest.close();
    }

    @BeforeEach
    void start() throws IOException {
        folder = Files.createDirectory(root.resolve("crawls")).toRealPath();
        ingest = new TestIngest(root, "watch.remove-after.c: 7 d");
        watcher = newWatcher();
    }

    private FolderWatcher newWatcher() {
        return new FolderWatcher(
                ingest.holdings,
                List.of(folder.toString()),
                ingest.submissions,
                null,
                ingest.backpressure,
                ingest.metrics,
                ingest.settings,
                ingest.clock);
    }

    private static Rec page() {
        return Rec.response("http://example.org/", payload(1, 1000));
    }

    private Path write(String path, String content) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.write(folder.resolve(path), bytes(content));
    }

    /** Scans now and again after a time, and returns the names of all submissions. */
    private List<String> watchFor(Duration time) throws IOException {
        watcher.scan(collection -> true);
        ingest.clock.advance(time);
        watcher.scan(collection -> true);
        return ingest.accepted().stream().map(Accepted::name).toList();
    }

    @Test
    void aFinishedFileIsSubmittedAfterNinetySeconds() throws IOException {
        write("a.warc.gz", gzip(page()));
        assertThat(watchFor(Duration.ofSeconds(89))).isEmpty();
        assertThat(watchFor(Duration.ofSeconds(1))).containsExactly("a.warc.gz");
    }

    @Test
    void aFileThatIsNamedOpenOrEndsInsideARecordWaitsSixHours() throws IOException {
        write("named.warc.gz.open", gzip(page()));
        write("cut.warc.gz", gzip(page()) + gzip(page()).substring(0, 100));
        assertThat(watchFor(Duration.ofMinutes(359))).isEmpty();
        assertThat(watchFor(Duration.ofMinutes(1))).containsExactlyInAnyOrder("named.warc.gz.open", "cut.warc.gz");
    }

    @Test
    void aFileThatGoesOnAfterItWasSubmittedAddsOnlyItsNewRecords() throws IOException {
        String first = gzip(page(), page());
        String second = gzip(page(), page());
        String third = gzip(page());
        Path open = write("a.warc.gz.open", first + second.substring(0, 100));
        watchFor(Duration.ofHours(6));
        assertThat(new Concerns(ingest.holdings).all())
                .anyMatch(concern -> (concern.kind() + ": " + concern.subject() + ": " + concern.cause())
                        .startsWith("damaged: a.warc.gz.open: offset " + first.length()));

        Files.move(write("a.warc.gz.open", first + second), open.resolveSibling("a.warc.gz"));
        watchFor(Duration.ofMinutes(2));
        write("a.warc.gz", first + second + third);
        assertThat(watchFor(Duration.ofMinutes(2)))
                .containsExactly(
                        "a.warc.gz.open",
                        "a-from-" + first.length() + ".warc.gz",
                        "a-from-" + (first + second).length() + ".warc.gz");
        assertThat(ingest.submittedFiles()).endsWith(second, third);
        assertThat(ingest.accepted())
                .extracting(accepted -> accepted.framing().records())
                .containsExactly(2L, 2L, 1L);
    }

    @Test
    void aFileIsRemovedOnlyOnceItIsArchived() throws IOException {
        Path file = write("a.warc.gz", gzip(page()));
        watchFor(Duration.ofDays(8));
        watchFor(Duration.ofDays(8));
        assertThat(file).exists();
        ingest.release(ingest.accepted().get(0));
        watcher.scan(collection -> true);
        assertThat(file).doesNotExist();
    }

    @Test
    void aFileThatWouldNotComeBackExactlyStaysUnlessTheCollectionAsksForLess() throws IOException {
        Path file = write("a.warc.gz", gzip(page()));
        watchFor(Duration.ofHours(1));
        ingest.release(ingest.accepted().get(0), "0".repeat(64));

        watchFor(Duration.ofDays(8));
        assertThat(file).exists();

        ingest.holdings.log().change(new CollectionSettings.Change(null, null, null, null, null, false));
        ingest.holdings.currentRules();
        watcher.scan(collection -> true);
        assertThat(file).doesNotExist();
    }

    @Test
    void anArchivedFileStaysForTheRemoveAfterTimeAndARefusedOneForGood() throws IOException {
        Path file = write("a.warc.gz", gzip(page()));
        Path refused = write("junk.warc", "This is no archive.");
        watchFor(Duration.ofHours(1));
        ingest.release(ingest.accepted().get(0));
        watchFor(Duration.ofDays(6));
        assertThat(file).exists();
        watchFor(Duration.ofDays(1));
        assertThat(file).doesNotExist();
        assertThat(refused).exists();
    }

    @Test
    void aReplicaThatDoesNotOwnTheCollectionSubmitsNothing() throws IOException {
        write("a.warc.gz", gzip(page()));
        watcher.scan(collection -> true);
        ingest.clock.advance(Duration.ofHours(1));
        watcher.scan(collection -> false);
        assertThat(ingest.accepted()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            heritrix    | news/20240305101500/warcs/WEB-20240305101500123-00000-77~host~8443.warc.gz news/20240305101500/warcs/WEB-20240305111500123-00001-77~host~8443.warc.gz.open | news/crawler-beans.cxml news/job.log news/20240305101500/logs/crawl.log news/20240305101500/reports/crawl-report.txt news/state/00000000.jdb news/scratch/tt1http.ris
            browsertrix | news/archive/rec-0a1b2c-news-20240305101500123-0.warc.gz news/archive/rec-0a1b2c-news-20240305101500456-1.warc.gz | news/pages/pages.jsonl news/logs/crawl-20240305101500.log news/warc-cdx/rec-0a1b2c-0.warc.gz.cdx news/indexes/index.cdxj news/news.wacz news/news_0.warc.gz
            warcprox    | warcs/WARCPROX-20240305101500123-00000-abcd1234.warc warcs/WARCPROX-20240305111500123-00001-abcd1234.warc.gz.open | warcprox.sqlite host-warcprox-ca.pem
            wget        | news-00000.warc.gz news-meta.warc.gz | news.cdx wget-log example.org/index.html
            """)
    void eachCrawlersFolderGivesItsArchivesAndNothingElse(String crawler, String archives, String others)
            throws IOException {
        // Even the others hold records, as Browsertrix's packages do.
        for (String path : others.split(" ")) {
            write(path, gzip(page()));
        }
        for (String path : archives.split(" ")) {
            write(path, path.contains(".gz") ? gzip(Rec.warcinfo(), page()) : plain(Rec.warcinfo(), page()));
        }
        if (crawler.equals("heritrix")) {
            Files.createSymbolicLink(folder.resolve("news/latest"), Path.of("20240305101500"));
        }
        watchFor(Duration.ofHours(6));
        assertThat(Watched.of(ingest.holdings).value()).contains(new Watched(2, 0, others.split(" ").length));
        assertThat(ingest.accepted())
                .allMatch(accepted -> accepted.framing().records() == 2)
                .extracting(Accepted::source)
                .containsExactlyInAnyOrderElementsOf(Stream.of(archives.split(" "))
                        .map(path -> folder.resolve(path).toString())
                        .toList());
    }

    /** Returns the submissions after a restart, before which a file was given other bytes behind its size and date. */
    private List<String> afterAnUnseenChange(String... settings) throws IOException {
        ingest.close();
        ingest = new TestIngest(root, settings);
        watcher = newWatcher();
        String content = Octs.plain(page());
        Path file = write("a.warc", content);
        watchFor(Duration.ofMinutes(2));
        FileTime modified = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(write("a.warc", content.replace("example.org", "example.net")), modified);
        watcher = newWatcher();
        return watchFor(Duration.ofMinutes(2));
    }

    @Test
    void aRestartDoesNotReadAFileThatHasItsSizeAndDate() throws IOException {
        assertThat(afterAnUnseenChange()).hasSize(1);

        Files.setLastModifiedTime(folder.resolve("a.warc"), FileTime.from(Instant.EPOCH));
        assertThat(watchFor(Duration.ofMinutes(2)))
                .as("once its date has changed")
                .hasSize(2);
    }

    @Test
    void butItDoesReadOneThatIsToBeRemoved() throws IOException {
        assertThat(afterAnUnseenChange("watch.remove-after.c: 7 d")).hasSize(2);
    }
}
