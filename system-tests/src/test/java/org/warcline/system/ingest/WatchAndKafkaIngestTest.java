package org.warcline.system.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.archive.store.Store;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Minio;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** Watched folders, requests and captures on Kafka, and backfills. */
class WatchAndKafkaIngestTest {
    @TempDir
    static Path root;

    private static Deployment deployment;
    private static Server server;
    private static Site site;
    private static Minio minio;

    private final AtomicInteger seeds = new AtomicInteger();

    @BeforeAll
    static void start() throws IOException {
        site = new Site();
        minio = Programs.find("minio").isPresent() ? new Minio(root.resolve("s3")) : null;
        StringBuilder settings = new StringBuilder(
                minio == null
                        ? ""
                        : minio.settings()
                                + "submissions.roots.bucket: s3://archive/crawls\nadopt.roots.borrowing: s3://archive/kept\n");
        for (String name : List.of("removed", "twice", "borrowing")) {
            settings.append("watch.folders.%s: %s\n".formatted(name, Files.createDirectory(root.resolve(name))));
        }
        deployment = new Deployment(root.resolve("data"));
        server = deployment.start(settings + """
                # A live capture would be listed before its file is archived, and these tests wait for the listing.
                watch: {live: false, interval: 0.1 s, settle-time: 0.2 s, open-time: 1 s, remove-after: {removed: 0.2 s, borrowing: 0.2 s}}
                submissions.roots.asked: [%s, "%s/crawls"]
                captures: {batch-size: 3 kB, batch-age: 0.5 s}
                """.formatted(Files.createDirectory(root.resolve("asked")), site.url()));
    }

    @AfterAll
    static void stop() {
        deployment.close();
        site.close();
        Optional.ofNullable(minio).ifPresent(Minio::close);
    }

    private Rec page() {
        int seed = seeds.incrementAndGet();
        return Rec.response("http://example.org/" + seed, payload(seed, 1000));
    }

    private static Path write(String path, String content) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return Files.write(root.resolve(path), bytes(content));
    }

    private static Shelf awaitCaptures(String collection, int count) throws IOException {
        Shelf shelf = server.collection(collection);
        shelf.awaitCaptures(count);
        return shelf;
    }

    private static Store bucket() {
        assumeTrue(minio != null, "minio is not on the PATH. .ci/run installs it");
        return new S3Endpoint(minio.url(), "us-east-1", Minio.USER, Minio.PASSWORD).store("s3://archive", root);
    }

    @Test
    void theCrawlersCopyIsRemovedOnlyOnceItsReceiptIsFinal() throws IOException {
        String content = gzip(page());
        Path refused = write("removed/junk.warc", "This is no archive.");
        Path file = write("removed/a.warc.gz", content);
        Wait.until("it is removed", () -> !Files.exists(file));
        Shelf shelf = server.collection("removed");
        assertThat(shelf.holdings().receipts().released(hex("SHA-256", content)))
                .isPresent();
        Wait.until(
                "the refusal is listed",
                () -> shelf.run("status", "--failed")
                        .ok()
                        .out()
                        .contains("refused: " + refused + ": no WARC or ARC record"));
        assertThat(refused).exists();
        assertThat(shelf.run("status", "--dismiss").ok().out()).contains("nothing needs a person");
    }

    @Test
    void aCrawlersCopyStaysWhileItBorrowsFromAFileThatIsAdoptedFromS3() throws IOException {
        Rec lent = page();
        String old = gzip(lent);
        bucket().put("kept/old.warc.gz", bytes(old));
        Shelf shelf = server.collection("borrowing");
        shelf.run("adopt", "--lend", "--no-derive", "s3://archive/kept").ok();
        assertThat(shelf.get(lent.get("WARC-Target-URI")))
                .isEqualTo(lent.block().substring(Rec.OK.length()));

        Path borrower = write(
                "borrowing/a.warc.gz",
                gzip(Rec.response("http://example.org/copy", lent.block().substring(Rec.OK.length()))));
        assertThat(awaitCaptures("borrowing", 2).cdx())
                .filteredOn(Line::isRevisit)
                .hasSize(1);
        Path independent = write("borrowing/b.warc.gz", gzip(page()));
        Wait.until("the later file is removed", () -> !Files.exists(independent));
        assertThat(borrower).exists();

        shelf.run("ingest", "--no-derive", write("old.warc.gz", old)).ok();
        Wait.until("it is removed once the lender is taken in", () -> !Files.exists(borrower));
    }

    private static String ask(String members) {
        String reference = UUID.randomUUID().toString();
        deployment.publish(
                "submissions", null, "{\"reference\":\"%s\",%s}".formatted(reference, members.replace('\'', '"')));
        return deployment.await("receipts", receipt -> receipt.contains(reference));
    }

    @Test
    void aRequestNamesAPathOrAUrlAndHearsOfItsOutcome() throws IOException {
        deployment.publish("submissions", null, "{\"colour\":\"red\"}", "not JSON");
        String local = gzip(page());
        assertThat(ask("'path':'%s'".formatted(write("asked/a.warc.gz", local))))
                .contains("\"outcome\":\"accepted\"", "\"collection\":\"asked\"");
        assertThat(deployment.await(
                        "receipts", receipt -> receipt.contains("released") && receipt.contains(hex("SHA-256", local))))
                .contains("\"file\":\"a-");
        assertThat(deployment.await("dead-letters", letter -> letter.startsWith("not JSON")))
                .contains("warcline-reason: it is no JSON", "warcline-offset: ");

        String remote = gzip(page(), page());
        String url = site.putFlaky("/crawls/b.warc.gz", remote);
        assertThat(ask("'url':'%s?signature=secret','checksum':'%s'".formatted(url, hex("MD5", remote))))
                .contains("accepted", "b.warc.gz")
                .doesNotContain("secret");
        assertThat(site.requests).contains("GET /crawls/b.warc.gz?signature=secret bytes=" + remote.length() / 2 + "-");
        awaitCaptures("asked", 3);
    }

    @Test
    void aBucketsNotificationBringsItsArchivesIn() throws IOException {
        bucket().put("crawls/a b+c.warc.gz", bytes(gzip(page())));
        String record =
                "{\"eventName\":\"s3:ObjectCreated:Put\",\"s3\":{\"bucket\":{\"name\":\"archive\"},\"object\":{\"key\":\"%s\"}}}";
        deployment.publish(
                "submissions",
                null,
                "{\"Records\":[" + record.formatted("crawls%2Fcrawl.log") + ","
                        + record.formatted("crawls%2Fa+b%2Bc.warc.gz") + "]}");
        Shelf shelf = awaitCaptures("bucket", 1);
        assertThat(shelf.holdings().receipts().all().get(0).names()).containsExactly("a b+c.warc.gz");
        assertThat(shelf.run("status", "--failed", "--json").ok().json()).isEmpty();
    }

    @Test
    void capturesAreGatheredIntoFilesBySizeAndAge() throws IOException {
        Rec[] records = Stream.generate(this::page).limit(4).toArray(Rec[]::new);
        deployment.publish(
                "captures",
                "live",
                plain(records[0]),
                plain(page()).substring(0, 500),
                gzip(records[1], records[2]),
                plain(records[3]));
        Shelf shelf = awaitCaptures("live", 4);
        assertThat(shelf.holdings().receipts().all())
                .hasSizeGreaterThan(1)
                .allSatisfy(receipt -> assertThat(receipt.accepted().source())
                        .matches(".*captures, partition \\d, offsets \\d to \\d"));
        assertThat(deployment.await("dead-letters", letter -> letter.startsWith("WARC/")))
                .contains("no whole WARC record");
        assertThat(shelf.get(records[2].get("WARC-Target-URI")))
                .isEqualTo(records[2].block().substring(Rec.OK.length()));
    }

    @Test
    void theSameFileByThreeWaysIsOneSubmission() throws IOException {
        String content = gzip(page(), page());
        write("twice/watched.warc.gz", content);
        write("twice/crawl.log", "a crawl log");
        assertThat(ask("'collection':'twice','path':'%s'".formatted(write("asked/named.warc.gz", content))))
                .containsAnyOf("accepted", "known");
        Shelf shelf = server.collection("twice");
        shelf.run("ingest", "--no-derive", write("uploaded.warc.gz", content)).ok();
        Wait.until(
                "the folder's files are counted",
                () -> shelf.run("status").ok().out().contains("1 file taken, 0 waiting, 1 skipped"));
        Wait.until(
                "each name is known",
                () -> shelf.holdings().receipts().all().get(0).names().size() == 3);
        assertThat(awaitCaptures("twice", 2).files("warcs")).hasSize(1);
    }

    @Test
    void aBackfillFromS3GoesByItsManifestAndADryRunForetellsIt() throws IOException {
        Rec shared = page();
        Map<String, String> files = Map.of(
                "2023/a.warc.gz",
                gzip(shared, page()),
                "2024/a.warc.gz",
                gzip(Rec.response("http://example.org/again", shared.block().substring(Rec.OK.length()))),
                "rotten.warc.gz",
                gzip(page()));
        for (Map.Entry<String, String> file : files.entrySet()) {
            bucket().put("old/" + file.getKey(), bytes(file.getValue()));
        }
        Path manifest = write(
                "manifest.txt",
                "%s  data/2023/a.warc.gz\r\nMD5 (2024\\a.warc.gz) = %s\r\n%s *rotten.warc.gz\r\n%3$s  lost.warc.gz\r\n"
                        .formatted(
                                hex("SHA-256", files.get("2023/a.warc.gz")),
                                hex("MD5", files.get("2024/a.warc.gz")),
                                "0".repeat(40)));
        Map<String, String> environment = Map.of("WARCLINE_DATA", server.data().toString());
        Function<String, Run> backfill = option -> Run.with(
                        environment,
                        "ingest",
                        "s3://archive/old",
                        "--manifest",
                        manifest,
                        "--json",
                        option,
                        "--server",
                        server.url(),
                        "--collection",
                        "old")
                .expect(3);

        JsonNode foretold = backfill.apply("--dry-run").json();
        assertThat(server.collection("old").folder()).doesNotExist();
        Run done = backfill.apply("--no-derive");
        assertThat(done.err()).contains("line 4: lost.warc.gz was not found", "rotten.warc.gz: its SHA-1 is");
        assertThat(foretold.get("duplicates").asInt())
                .isEqualTo(done.json().at("/totals/duplicates").asInt())
                .isEqualTo(1);
        assertThat(foretold.get("needed").asLong())
                .isCloseTo(done.json().at("/totals/stored").asLong(), Percentage.withPercentage(5));
        assertThat(backfill.apply("--dry-run").json().get("known").asInt()).isEqualTo(2);
        Shelf shelf = awaitCaptures("old", 3);
        assertThat(shelf.run("status", "--failed").ok().out())
                .contains("refused: rotten.warc.gz", "1 thing needs a person");
        assertThat(shelf.run(
                                "ingest",
                                "--dry-run",
                                shelf.save(gzip(shared.at(9))).get(0))
                        .ok()
                        .out())
                .contains("Duplicates  1, saving");
    }
}
