package org.warcline.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.system.compatibility.answers.Interview;
import org.warcline.system.compatibility.release.Arrivals;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.Crawls;
import org.warcline.system.compatibility.release.FourServices;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.system.compatibility.release.ReleasedBuild;
import org.warcline.system.compatibility.release.Served;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Wait;

/** Each release is built from the history, and runs beside the present code. */
@Tag("slow")
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class SideBySideTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    @Tag("long")
    void theReleasedCommandLineWorksWithThePresentServer(Pin pin) throws IOException {
        try (Interview interview = new Interview(pin, folder, Build.PRESENT, ReleasedBuild.of(pin))) {
            JsonNode recorded = pin.read("answers.yaml");
            ReleasedInterfacesTest.assertNone(
                    "Changed since " + pin, Interview.differences(recorded, interview.ask(recorded)));
        }
    }

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void aReleasedMirrorFollowsIngestsABlockAndAnErasure(Pin pin) throws IOException {
        Build release = ReleasedBuild.of(pin);
        Path original = pin.unpack(folder.resolve("source"));
        Path copy = folder.resolve("mirror");
        int port = Programs.freePort();
        // The mirror would poll only after a day, so each change reaches it by WebSub.
        String following = """
                public-url: http://127.0.0.1:%d
                sync: {mirrors.harbour: %s/resourcesync/harbour/capabilitylist.xml, tokens.harbour: mirror-token, interval: 1 d}
                """;
        try (Served source = Served.start(Build.PRESENT, original, 0, "websub.callbacks: http://127.0.0.1:" + port);
                Served mirror = Served.start(release, copy, port, following.formatted(port, source.url()))) {
            assertThat(awaitSameIndex(source, mirror)).contains("/tides.txt").doesNotContain("/private/");

            change(
                    source,
                    "ingest",
                    original.resolve("inputs/later.warc.gz"),
                    original.resolve("inputs/uploaded.warc.gz"));
            change(source, "annotate", "--url", Crawls.SITE + "uploaded.txt", "--title", "A late page");
            change(source, "collections", "--title", "The new harbour");
            assertThat(awaitSameIndex(source, mirror)).contains("/512/b", "/uploaded.txt");

            change(source, "block", "--url", Crawls.SITE + "tides.txt", "--reason", "Complaint", "--by", "registrar");
            assertThat(awaitSameIndex(source, mirror)).doesNotContain("/tides.txt");
            assertThat(mirror.get("/web/harbour/" + Crawls.SITE + "tides.txt").status())
                    .isEqualTo(404);

            // The first is the original of a revisit, which must become a full record in the mirror too.
            for (String path : List.of("512/a", "uploaded.txt")) {
                change(source, "erase", "--url", Crawls.SITE + path, "--reason", "Order", "--by", "registrar", "--yes");
            }
            change(source, "ingest", original.resolve("inputs/named.warc.gz"));
            assertThat(awaitSameIndex(source, mirror)).contains("/named.txt").doesNotContain("/512/a", "/uploaded.txt");
            assertThat(mirror.run(release, "harbour", "get", Crawls.SITE + "512/b")
                            .ok()
                            .out())
                    .isEqualTo(Octs.payload(2, 512));

            Wait.until("the mirror has the same files", () -> mirrored(copy).equals(mirrored(original)));
            assertThat(mirrored(copy).values())
                    .isNotEmpty()
                    .noneMatch(file -> Crawls.readable(file).contains("It came by HTTP."));
            mirror.run(
                            release,
                            "harbour",
                            "sync",
                            source.url() + "/resourcesync/harbour/capabilitylist.xml",
                            "--audit",
                            "--source-token",
                            "mirror-token")
                    .ok();
            mirror.run(release, "harbour", "verify").ok();
            assertThat(mirror.get("/api/collections/harbour/failed").json().findValuesAsText("subject"))
                    .containsExactly("damaged.warc.gz");

            // It could not honour a withdrawal, and must say so and change nothing.
            Map<String, String> before = mirrored(copy);
            change(source, "withdraw", "named.warc.gz", "--reason", "A mistake", "--yes");
            Run stopped = mirror.run(
                    release,
                    "harbour",
                    "sync",
                    source.url() + "/resourcesync/harbour/capabilitylist.xml",
                    "--mirror",
                    "--source-token",
                    "mirror-token");
            assertThat(stopped.expect(1).err()).contains("format version 2", "upgrade Warcline");
            assertThat(mirrored(copy)).isEqualTo(before);
        }
    }

    private static void change(Served source, Object... command) throws IOException {
        source.run(Build.PRESENT, "harbour", command).ok();
    }

    private static String awaitSameIndex(Served source, Served mirror) {
        return Wait.forValue("the mirror has the source's index", () -> {
            Http wanted = source.get("/api/collections/harbour/cdx");
            return wanted.status() == 200
                            && wanted.body()
                                    .equals(mirror.get("/api/collections/harbour/cdx")
                                            .body())
                    ? wanted.body()
                    : null;
        });
    }

    /** The files of the collection that a mirror must have, by their paths. An erasure may remove some meanwhile. */
    private static Map<String, String> mirrored(Path data) throws IOException {
        Store collection = new FolderStore(data.resolve("archive/harbour"));
        Map<String, String> files = new TreeMap<>();
        for (String part : List.of("warcs", "originals", "derived", "provenance", "receipts", "log")) {
            for (String path : collection.walk(part)) {
                collection.read(path).ifPresent(content -> files.put(path, Octs.text(content)));
            }
        }
        return files;
    }

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void theServicesAreUpgradedOneAtATimeWhileFilesArrive(Pin pin) throws Exception {
        Build release = ReleasedBuild.of(pin);
        try (FourServices services = new FourServices(folder)) {
            services.startAll(release);
            List<String> files;
            try (Arrivals arrivals = new Arrivals(services.url())) {
                arrivals.awaitNextIsFinished();
                services.run(release, "block", "--url", Arrivals.BLOCKED + "*", "--reason", "Complaint")
                        .ok();
                // In this order, each topic is read by one build while the other writes it.
                for (String service : List.of("dedupe", "index", "ingest", "convert")) {
                    services.replace(service, Build.PRESENT);
                    arrivals.awaitNextIsFinished();
                }
                files = arrivals.finish();
            }

            List<Line> lines =
                    Line.parseAll(services.run(Build.PRESENT, "cdx").ok().out());
            assertThat(lines)
                    .extracting(Line::url)
                    .containsExactlyInAnyOrderElementsOf(Arrivals.shownUrls(files.size()));
            assertThat(lines).filteredOn(Line::isRevisit).hasSize(files.size() - 1);
            assertThat(services.run(Build.PRESENT, "status", "--failed", "--json")
                            .ok()
                            .json())
                    .isEmpty();
            // The release reads all that was written too, so an upgrade can be taken back.
            for (Build build : List.of(Build.PRESENT, release)) {
                Path restored = Files.createTempDirectory(folder, "restored");
                build.run("verify", "--data", folder).ok();
                build.run("restore", "--to", restored, "--data", folder).ok();
                Arrivals.assertRestored(files, restored);
            }
        }
    }
}
