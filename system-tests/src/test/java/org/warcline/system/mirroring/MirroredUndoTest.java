package org.warcline.system.mirroring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.receipt.Receipts;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** Mirrors that sync after every step, at some steps, and only at the end all come to hold what their source does. */
@Tag("slow")
class MirroredUndoTest {
    private static final String SITE = "http://example.org/";
    private static final String BODY = "Tides " + payload(1, 2000);

    private final String first =
            gzip(Rec.response(SITE + "a", BODY), Rec.response(SITE + "own", "Mooring " + payload(2, 900)));
    private final String cut = first.substring(0, first.length() - 50);
    private final String second = gzip(Rec.response(SITE + "b", BODY), Rec.response(SITE + "c", BODY));
    private final String third = gzip(Rec.response(SITE + "d", BODY), Rec.response(SITE + "secret", payload(3, 900)));
    private Shelf source;
    private Shelf eager;

    private void sync(Shelf mirror) {
        mirror.run("sync", source.route("resourcesync") + "/capabilitylist.xml", "--mirror")
                .ok();
    }

    private void assertFollows(Shelf mirror) throws IOException {
        sync(mirror);
        assertThat(mirrored(mirror)).isEqualTo(mirrored(source));
        Wait.until(
                "it lists the same",
                () -> mirror.run("cdx").out().equals(source.run("cdx").out()));
        mirror.run("verify").ok();
    }

    private static Map<String, String> mirrored(Shelf shelf) throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        for (String path : shelf.holdings().store().walk("")) {
            if (!path.startsWith("local/")) {
                hashes.put(path, shelf.holdings().store().measure(path).sha256());
            }
        }
        return hashes;
    }

    private void step(Object... command) throws IOException {
        assertThat(source.run(command).exit()).isIn(0, 3);
        assertFollows(eager);
    }

    private void ingest(String file) throws IOException {
        step("ingest", source.save(file).get(0));
    }

    private void withdraw(String file) throws IOException {
        step("withdraw", hex("SHA-256", file), "--reason", "A mistake", "--yes");
    }

    private void awaitHits(Shelf mirror, String word, int hits) {
        String search = mirror.server().url() + "/api/search?collection=" + mirror.name() + "&q=" + word;
        Awaitility.await(word + " at " + mirror.name())
                .atMost(Duration.ofMinutes(3))
                .untilAsserted(() -> {
                    JsonNode found = Http.get(search).json();
                    assertThat(found.path("total").asInt(-1)).as("%s", found).isEqualTo(hits);
                });
    }

    @Test
    void theyFollowRepairsSoundCopiesWithdrawalsAndADeletion(@TempDir Path data) throws IOException {
        try (Deployment deployment = new Deployment(data)) {
            Server mirrors = deployment.start("");
            source = Server.shared().newCollection();
            eager = mirrors.collection("eager");
            Shelf lagging = mirrors.collection("lagging");
            Shelf late = mirrors.collection("late");

            source.run("collections", "--no-exact").ok();
            ingest(first);
            ingest(second);
            source.run("collections", "--exact").ok();
            ingest(third);
            assertFollows(lagging);
            ingest(second);
            Files.delete(source.folder().resolve(Receipts.acceptedPath(hex("SHA-256", second))));
            ingest(second);
            ingest(cut);
            assertThat(eager.cdx()).hasSize(6);
            withdraw(first);
            awaitHits(eager, "mooring", 0);
            withdraw(cut);
            ingest(first);
            step("erase", "--url", SITE + "secret", "--reason", "A court order", "--yes");

            for (Shelf mirror : List.of(eager, lagging, late)) {
                assertFollows(mirror);
                assertThat(mirror.cdx()).hasSize(5);
                awaitHits(mirror, "mooring", 1);
                awaitHits(mirror, "tides", 1);
                Path restored = mirror.inputs().resolve("restored");
                mirror.run("restore", "--to", restored, hex("SHA-256", first), hex("SHA-256", second))
                        .ok();
                for (Path file : source.save(first, second)) {
                    assertThat(restored.resolve(file.getFileName())).hasSameBinaryContentAs(file);
                }
            }

            for (String file : List.of(second, first, third)) {
                withdraw(file);
            }
            source.run("collections", "--delete", "--yes").ok();
            for (Shelf mirror : List.of(eager, lagging)) {
                sync(mirror);
                assertThat(mirrored(mirror)).isEqualTo(mirrored(source));
            }
            assertThat(Http.get(deployment.url() + "/api/collections").json().findValuesAsText("name"))
                    .containsExactly("late");
        }
    }
}
