package org.warcline.system.mirroring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.flip;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.ObjectArrays;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.Store;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Derivatives;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** Two Warclines. The mirror never polls, so all that it learns between its starts comes by WebSub. */
@Tag("slow")
class MirrorTest {
    private static final String BODY = "The tide is out. " + payload(1, 2000);

    @TempDir
    static Path folder;

    private static Deployment source;
    private static Deployment mirror;
    private static Shelf there;
    private static Shelf here;

    @BeforeAll
    static void start() throws IOException {
        source = new Deployment(folder.resolve("source"));
        mirror = new Deployment(folder.resolve("mirror"));
        there = source.start("tokens: {read: read-token, write: write-token, mirror: mirror-token}\nwebsub.callbacks: "
                        + mirror.url())
                .collection("default");
        ingest("first");
        startMirror();
    }

    private static void startMirror() throws IOException {
        here = mirror.start(
                        "{sync: {mirrors.default: '%s', tokens.default: mirror-token, interval: off}, fixity.interval: 2 s}"
                                .formatted(source.url()))
                .collection("default");
    }

    @AfterAll
    static void stop() {
        mirror.close();
        source.close();
    }

    private static Run write(Object... arguments) {
        return there.run(ObjectArrays.concat(arguments, "--token=write-token")).ok();
    }

    private static void ingest(String name) throws IOException {
        write(
                "ingest",
                there.save(gzip(
                                Rec.response("http://example.org/" + name, BODY),
                                Rec.response("http://example.org/" + name + "/own", payload(name.hashCode(), 900))))
                        .get(0));
    }

    private static Map<String, String> mirrored(Shelf shelf) throws IOException {
        return Maps.filterKeys(shelf.contents(), path -> !path.startsWith("local/"));
    }

    private static void awaitSameFiles() {
        Wait.until("the mirror has the source's files", () -> mirrored(here).equals(mirrored(there)));
    }

    private static void awaitReplay(String name, int status) {
        Wait.until(
                name + " gives " + status,
                () -> Http.get(here.route("web") + "/20240305101500id_/http://example.org/" + name)
                                .status()
                        == status);
    }

    /** Null if there is none yet, or if the hub's verification has just replaced its file. */
    private static byte[] storedSubscription() throws IOException {
        Store store = here.holdings().store();
        List<String> versions = store.walk("local/subscriber");
        return versions.isEmpty()
                ? null
                : store.read(Iterables.getLast(versions)).orElse(null);
    }

    private static Run audit() {
        return here.run("sync", source.url(), "--audit", "--source-token", "mirror-token");
    }

    @Test
    void itTakesABaselineHearsOfANewFileAndCatchesUpAfterBeingDown() throws IOException {
        awaitReplay("first", 200);
        Wait.until(
                "it has subscribed", () -> !there.files("local/subscriptions").isEmpty());

        Instant sent = Instant.now();
        Http.send(
                "POST",
                source.url() + "/api/collections/default/submissions?name=second",
                gzip(Rec.response("http://example.org/second", BODY)),
                "Authorization",
                "Bearer write-token");
        awaitReplay("second", 200);
        System.out.println("From the upload until the mirror replays it: "
                + Duration.between(sent, Instant.now()).toMillis() + " ms");
        mirror.close();
        ingest("third");
        startMirror();
        awaitReplay("third", 200);
        awaitSameFiles();

        assertThat(audit().ok().out()).contains("agrees with its source");
        assertThat(here.run("status").ok().out()).contains("The mirror \"default\" holds", "copied from the source");
        assertThat(here.get("http://example.org/third")).isEqualTo(BODY);
        Wait.until(
                "it can be searched",
                () -> Http.get(mirror.url() + "/api/search?q=tide")
                                .json()
                                .path("total")
                                .asInt()
                        == 1);
        assertThat(here.ingest(gzip(Rec.warcinfo())).err()).contains("is a mirror");
        here.run("verify").ok();
    }

    @Test
    void aFlippedBitAndADeletedFileAreFoundOnScheduleAndRepaired() throws IOException {
        awaitSameFiles();
        Path flipped = here.files("warcs").get(0);
        Path deleted = here.files("provenance").get(0);
        Files.write(flipped, bytes(flip(read(flipped), 100)));
        Files.delete(deleted);

        Wait.until(
                "the metric has both",
                () -> Http.get(mirror.url() + "/prometheus").body().contains("warcline_fixity_failed_files 2.0"));

        Wait.until("status has both", () -> {
            String failed = here.run("status", "--failed").out();
            return failed.contains(flipped.getFileName().toString()) && failed.contains("It is missing");
        });
        // The next check deletes the oldest of these files.
        assertThat(Derivatives.read(List.of(Iterables.getLast(here.files("local/fixity")))))
                .anyMatch(event -> event.text().contains("<eventOutcome>fail<"));
        assertThat(audit().expect(3).out())
                .contains("changed: warcs/" + flipped.getFileName(), "missing: provenance/" + deleted.getFileName());
        assertThat(here.run("verify", "--repair-from", source.url()).expect(3).out())
                .contains("It was not repaired", "401");
        assertThat(here.run("verify", "--repair-from", source.url(), "--source-token", "mirror-token")
                        .ok()
                        .out())
                .contains(
                        "repaired: default/warcs/" + flipped.getFileName(),
                        "repaired: default/provenance/",
                        "is whole");
        assertThat(here.filesWith(">recovery</eventType>"))
                .hasSize(2)
                .allMatch(path -> path.startsWith("local/repairs/"));
        audit().ok();
        Wait.until(
                "the metric has none",
                () -> Http.get(mirror.url() + "/prometheus").body().contains("warcline_fixity_failed_files 0.0"));
    }

    @Test
    void aFileThatCannotBeReadIsAFindingAndCanBeRepaired() throws IOException {
        awaitSameFiles();
        Path unreadable = here.files("derived").get(0);
        Files.delete(unreadable);
        Files.createSymbolicLink(unreadable, unreadable);

        Wait.until(
                "the scheduled check has it",
                () -> here.run("status", "--failed").out().contains("It cannot be read"));

        assertThat(here.run("verify", "--repair-from", source.url(), "--source-token", "mirror-token")
                        .ok()
                        .out())
                .contains("repaired: default/derived/" + unreadable.getFileName(), "is whole");
        audit().ok();
    }

    @Test
    void blocksAndErasuresReachIt() throws IOException {
        String secret = payload("secret".hashCode(), 900);
        ingest("secret");
        ingest("hidden");
        awaitReplay("hidden", 200);

        write("block", "--url", "example.org/hidden", "--reason", "A complaint");
        write("erase", "--url", "example.org/secret/*", "--reason", "A court order", "--yes");

        awaitSameFiles();
        awaitReplay("hidden", 404);
        awaitReplay("secret/own", 404);
        here.run("rebuild").ok();
        assertThat(here.cdx())
                .extracting(Line::url)
                .contains("http://example.org/hidden/own")
                .noneMatch(url -> url.matches(".*/(hidden|secret.*)"));
        assertThat(here.filesWith(secret)).isEmpty();
        here.run("verify").ok();
        audit().ok();
        write("unblock", "--url", "example.org/hidden", "--reason", "Withdrawn");
        awaitReplay("hidden", 200);
    }

    @Test
    void aNotificationWithAWrongSignatureIsIgnored() throws IOException {
        JsonNode own = Json.MAPPER.readTree(Wait.forValue("it has subscribed", MirrorTest::storedSubscription));
        String callback =
                mirror.url() + "/websub/callback/default/" + own.findValue("id").asText();
        String right = "sha256="
                + Hashing.hmacSha256(bytes(own.findValue("secret").asText())).hashBytes(bytes("body"));

        assertThat(Http.send("POST", callback, "body", "X-Hub-Signature", right)
                        .json()
                        .get("heeded")
                        .asBoolean())
                .isTrue();
        assertThat(Http.send("POST", callback, "other", "X-Hub-Signature", right)
                        .json()
                        .get("heeded")
                        .asBoolean())
                .isFalse();
        assertThat(Http.send("POST", callback, "body").json().get("heeded").asBoolean())
                .isFalse();
        assertThat(Http.get(callback + "?hub.mode=subscribe&hub.topic=other&hub.challenge=x")
                        .status())
                .isEqualTo(404);
    }

    @Test
    void aPrivateCollectionIsInNoListWithoutATokenAndTheLogOfAPublicOneNeedsOneToo() throws IOException {
        String[] token = {"Authorization", "Bearer read-token"};
        String description = source.url() + "/.well-known/resourcesync";
        String resources = source.url() + "/resourcesync/default/resourcelist.xml";
        write("collections", "--public", "--title", "Open");
        assertThat(Listing.at(resources).locs())
                .isNotEmpty()
                .noneMatch(loc -> loc.matches(".*/(log|receipts|local|incoming)/.*"));
        assertThat(Http.get(there.route("files") + "/log/000000000001.json").status())
                .isEqualTo(401);
        assertThat(Listing.at(resources, token).locs()).contains(there.route("files") + "/log/000000000001.json");

        write("collections", "--no-public");

        assertThat(Listing.at(description, token).entries()).hasSize(1);
        assertThat(Stream.of(description, source.url() + "/wasapi/v1/webdata", resources, there.route("id")))
                .allSatisfy(url -> assertThat(Http.get(url).status()).isEqualTo(401));
    }
}
