package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.text;
import static org.warcline.warc.fixture.Octs.uncompressed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.platform.ServiceRuntime;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Minio;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;
import software.amazon.awssdk.services.s3.S3Client;

/** An erasure does not depend on the command that ordered it, on convert-service, or on a bucket's versioning being off. */
@Tag("slow")
class EraseAloneTest {
    private static final String CRAWL = gzip(
            Rec.response("http://example.org/neighbour", "next door"),
            Rec.response("http://example.org/private", "Confidential " + payload(1, 2000)));

    @TempDir
    Path data;

    private static void awaitEnd(Holdings holdings) {
        Wait.until(
                "it has ended", () -> holdings.log().ofKind(LogEntry.TAKEDOWN).size() == 2);
    }

    private ServiceRuntime withoutConverter(String settings) throws IOException {
        Files.writeString(data.resolve("warcline.yml"), settings);
        Map<String, String> arguments = Map.of(
                "data",
                data.toString(),
                "port",
                "0",
                "kafka.bootstrap-servers",
                Server.shared().kafka(),
                "kafka.partitions",
                "1",
                "kafka.topic-prefix",
                "t" + UUID.randomUUID());
        ServiceRuntime services = ServiceRuntime.start(
                LoadedSettings.load(arguments, Map.of()), new ProcessRole(List.of("ingest", "dedupe", "index"), true));
        services.requireTopics();
        return services;
    }

    private Shelf shelf(ServiceRuntime services) throws IOException {
        return new Server(data, services.url().toString(), Server.shared().kafka()).collection("default");
    }

    private static Run erase(Shelf shelf) {
        CompletableFuture<Run> run = CompletableFuture.supplyAsync(() -> shelf.erase("example.org/private"));
        Wait.until("erase has ended", run::isDone);
        return run.join();
    }

    @Test
    void itDoesNotWaitForAConverterThatIsDown() throws IOException {
        try (ServiceRuntime services = withoutConverter("")) {
            Shelf shelf = shelf(services);
            Http.send("POST", services.url() + "/api/collections/default/submissions?name=a.warc.gz", CRAWL);
            Wait.until("it is indexed", () -> shelf.run("cdx").out().lines().count() == 2);
            Wait.until(
                    "it is released",
                    () -> shelf.holdings().receipts().all().get(0).state().equals("deriving"));

            Run run = erase(shelf);

            assertThat(run.err()).contains("The order is logged", "convert-service");
            assertThat(run.out()).contains("Erased 1 capture");
            assertThat(shelf.filesWith("Confidential")).isEmpty();
        }
    }

    @Test
    void noVersionInABucketKeepsTheRecordsOrElseItSaysWhichDoes() throws IOException {
        try (Minio minio = new Minio(data.resolve("s3"));
                S3Client s3 = new S3Endpoint(minio.url(), "us-east-1", Minio.USER, Minio.PASSWORD).client()) {
            s3.createBucket(create -> create.bucket("kept").objectLockEnabledForBucket(true));
            try (ServiceRuntime services = withoutConverter(minio.settings() + "archive: s3://kept")) {
                Shelf shelf = shelf(services);
                shelf.ingest(
                                CRAWL,
                                gzip(Rec.response("http://example.org/private", "Confidential too")
                                        .at(1)))
                        .ok();
                String locked = s3.listObjectsV2(list -> list.bucket("kept").prefix("default/warcs/"))
                        .contents()
                        .get(0)
                        .key();
                s3.putObjectLegalHold(put -> put.bucket("kept").key(locked).legalHold(hold -> hold.status("ON")));

                String out = erase(shelf).out();

                assertThat(s3.listObjectVersions(list -> list.bucket("kept")).versions())
                        .filteredOn(version -> uncompressed(text(s3.getObjectAsBytes(get -> get.bucket("kept")
                                                .key(version.key())
                                                .versionId(version.versionId()))
                                        .asByteArray()))
                                .contains("Confidential"))
                        .extracting(version -> version.key())
                        .containsExactly(locked);
                assertThat(out).contains("keeps old versions", locked);
                assertThat(shelf.run("status", "--failed").ok().out()).contains("versions: warcs/", locked);
            }
        }
    }

    @Test
    void oneThatIsKilledWhileItReadsTheTablesIsFinishedByTheNextPipeline() throws IOException {
        Path table;
        try (Child serving = Server.serve(data)) {
            Shelf shelf = Server.of(serving, data).collection("default");
            shelf.ingest(CRAWL).ok();
            table = shelf.files("receipts").stream()
                    .filter(file -> file.toString().contains("/records-"))
                    .findAny()
                    .orElseThrow();
            // Opening a pipe that nobody writes to never ends.
            Files.move(table, data.resolve("aside"));
            Run.ofProgram("mkfifo", table).ok();
            String order = "{\"url\":\"example.org/private\",\"reason\":\"An order\",\"by\":\"me\",\"confirmed\":true}";
            assertThat(Http.send("POST", shelf.server().url() + "/api/collections/default/erase", order)
                            .status())
                    .isEqualTo(202);
        }
        Files.move(data.resolve("aside"), table, StandardCopyOption.REPLACE_EXISTING);

        try (Child serving = Server.serve(data)) {
            Shelf shelf = Server.of(serving, data).collection("default");
            awaitEnd(shelf.holdings());
            assertThat(shelf.filesWith("Confidential")).isEmpty();
        }
    }
}
