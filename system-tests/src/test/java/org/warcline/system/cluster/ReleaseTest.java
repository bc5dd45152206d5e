package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.json.Json;
import org.warcline.system.fixture.Http;
import org.warcline.warc.fixture.Minio;
import org.warcline.warc.fixture.Project;

/** Every command, through the services as the chart renders them. */
@Tag("slow")
class ReleaseTest {
    private static final String NOTICES = "http://harbour.example.org/notices.html";

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    void everyCommandWorksThroughOneEntryPointAndTheServicesStopCleanly(@TempDir Path folder) throws Exception {
        try (Release release = new Release()) {
            // Two replicas of dedupe-service show that either can be asked about the other's job.
            release.install(folder, "{ingest: {replicas: 1}, convert: {replicas: 1}}");
            List<Path> files =
                    List.of(Project.SAMPLES.resolve("harbour-1.warc.gz"), Project.SAMPLES.resolve("harbour-2.warc.gz"));

            assertThat(release.run("ingest", Project.SAMPLES, "--no-derive")
                            .ok()
                            .out())
                    .contains("7 stored as revisits", "s3://archive/warcline/default");
            assertThat(release.run("derive").ok().out()).contains("8 conversions and 11 metadata records");
            assertThat(release.run("collections", "--title", "Harbour").ok().out())
                    .contains("Harbour");
            assertThat(release.run("annotate", "--url", NOTICES, "--subject", "Tides")
                            .ok()
                            .out())
                    .contains("Added 1 annotation");
            assertThat(release.run("status").ok().out()).contains("holds 2 submissions");
            assertThat(release.run("rebuild").ok().out()).contains("38 records");
            assertThat(release.run("cdx").ok().out().lines()).hasSize(18);
            assertThat(release.run("get", NOTICES).ok().out()).contains("<title>");
            assertThat(release.run("restore", "--to", folder.resolve("restored"))
                            .ok()
                            .out())
                    .contains("Restored 2 files");
            assertThat(release.run("verify").ok().out()).contains("is whole");
            release.download(folder.resolve("copy")).assertWhole(files);
            assertThat(release.run("export", "--to", folder.resolve("part.wacz"), "--url", NOTICES)
                            .ok()
                            .out())
                    .contains("Exported");
            assertThat(release.run(
                                    "sync",
                                    release.url() + "/resourcesync/default/capabilitylist.xml",
                                    "--mirror",
                                    "--collection",
                                    "copy",
                                    "--source-token",
                                    Release.WRITE_TOKEN)
                            .ok()
                            .out())
                    .contains("Took a baseline");
            assertThat(release.run("block", "--url", NOTICES, "--reason", "A complaint")
                            .ok()
                            .out())
                    .contains("1 block in force");
            assertThat(release.run("unblock", "--url", NOTICES, "--reason", "Withdrawn")
                            .ok()
                            .out())
                    .contains("0 blocks in force");
            assertThat(release.run("erase", "--url", NOTICES, "--reason", "A court order", "--yes")
                            .ok()
                            .out())
                    .contains("Erased 2 captures", "Replicas of the bucket");
            assertThat(release.run("cdx").ok().out().lines()).hasSize(16);
            release.run("verify").ok();

            for (Pod pod : release.pods) {
                assertThat(Http.get(pod.url() + "/prometheus").status()).isEqualTo(401);
                assertThat(Http.get(pod.url() + "/prometheus", "Authorization", "Bearer " + Release.READ_TOKEN)
                                .body())
                        .contains("warcline_records_total");
                pod.await("livenessProbe");
            }
            for (Pod pod : release.pods) {
                String log = pod.process().stop().err();
                assertThat(log)
                        .contains(pod.service + "-service has stopped")
                        .doesNotContain(
                                Release.WRITE_TOKEN, Release.READ_TOKEN, Minio.PASSWORD, "pass\\\\word", "[hidden]");
                assertThat(log.lines().filter(line -> !line.startsWith("NOTE: Picked up")))
                        .allSatisfy(
                                line -> assertThat(Json.MAPPER.readTree(line).has("message"))
                                        .isTrue());
            }
        }
    }

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    @Tag("long")
    void aFileThatLendsItsPayloadsIsMovedOnS3AndBothFilesStayExact(@TempDir Path folder) throws Exception {
        try (Release release = new Release()) {
            release.install(folder, "{ingest: {replicas: 1}, convert: {replicas: 1}}");
            Path lender = Project.SAMPLES.resolve("harbour-1.warc.gz");
            Path borrower = Project.SAMPLES.resolve("harbour-2.warc.gz");
            release.run("ingest", lender, "--no-derive").ok();
            release.run("ingest", borrower, "--no-derive").ok();

            release.run("withdraw", lender.getFileName(), "--to", "news", "--reason", "A mistake", "--yes")
                    .ok();

            assertRestoresOnly(release, "default", borrower, folder);
            assertRestoresOnly(release, "news", lender, folder);
            release.download(folder.resolve("copy")).assertWhole(List.of(borrower));
        }
    }

    private static void assertRestoresOnly(Release release, String collection, Path file, Path folder) {
        Path restored = folder.resolve("restored-" + collection);
        release.run("verify", "--collection", collection).ok();
        release.run("restore", "--collection", collection, "--to", restored).ok();
        assertThat(restored.toFile().list()).containsExactly(file.getFileName().toString());
        assertThat(restored.resolve(file.getFileName())).hasSameBinaryContentAs(file);
    }
}
