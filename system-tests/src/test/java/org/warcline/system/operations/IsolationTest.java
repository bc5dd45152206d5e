package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** One collection's trouble stays its own. All collections share one partition here. */
class IsolationTest {
    private static final int BACKLOG = 34;

    @TempDir
    static Path root;

    private static Deployment deployment;
    private static Server server;
    private static int seed;

    @BeforeAll
    static void start() throws IOException {
        // No fixity check, erasure, upload or replay of the others may mind this one.
        for (String folder : List.of("log", "incoming", "receipts", "local")) {
            breakFolder("data/archive/a-ruin/" + folder);
        }
        deployment = new Deployment(root.resolve("data"));
        server = deployment.start("""
                kafka.partitions: 1
                ingest.max-backlog: %s
                fixity.interval: 1 s
                captures: {batch-size: 1 kB, batch-age: 0.2 s}
                watch: {interval: 0.1 s, settle-time: 0.1 s, folders.closed: %s}
                submissions.roots.asked: %s
                """.formatted(
                BACKLOG, Files.createDirectory(root.resolve("watched")), Files.createDirectory(root.resolve("asked"))));
    }

    @AfterAll
    static void stop() {
        deployment.close();
    }

    /** A link to itself fails each use of it, as a folder without permission would for any user but root. */
    private static Path breakFolder(String path) throws IOException {
        Path link = root.resolve(path);
        Files.createDirectories(link.getParent());
        return Files.createSymbolicLink(link, link.getFileName());
    }

    private static Rec page() {
        return Rec.response("http://example.org/" + ++seed, payload(seed, 1000));
    }

    private static String[] captures(int count) {
        return Stream.generate(() -> plain(page())).limit(count).toArray(String[]::new);
    }

    private static int upload(String collection) throws IOException {
        return Http.send(
                        "POST",
                        server.url() + "/api/collections/" + collection + "/submissions?derive=false&name=a.warc.gz",
                        gzip(page()))
                .status();
    }

    private static String request(String collection) throws IOException {
        Path file = Files.write(root.resolve("asked/" + UUID.randomUUID() + ".warc.gz"), bytes(gzip(page())));
        return "{\"collection\":\"%s\",\"derive\":false,\"path\":\"%s\"}".formatted(collection, file);
    }

    private static List<Concern> concerns(String collection) throws IOException {
        return new Concerns(server.collection(collection).holdings()).all();
    }

    private static void awaitConcern(String collection, String kind, String text) {
        Wait.until(
                collection + " lists " + kind + " " + text,
                () -> concerns(collection).stream()
                        .anyMatch(concern ->
                                concern.kind().equals(kind) && (concern.subject() + concern.cause()).contains(text)));
    }

    @Test
    void erasuresGoPastACollectionThatCannotBeRead() throws IOException {
        Shelf shelf = server.collection("sound");
        shelf.ingest(gzip(page(), Rec.response("http://example.org/private", "Confidential")))
                .ok();

        shelf.erase("example.org/private");

        assertThat(shelf.filesWith("Confidential")).isEmpty();
    }

    @Tag("slow")
    @Test
    void aFullCollectionShowsWhyAndLosesNothingWhileTheOthersGoOn() throws IOException {
        Path fault = breakFolder("data/archive/full/warcs");
        AtomicInteger accepted = new AtomicInteger();
        Wait.until("it is full", () -> upload("full") == 503 || accepted.incrementAndGet() < 0);
        deployment.publish("captures", "full", captures(6));
        for (int i = 0; i < BACKLOG; i++) {
            deployment.publish("submissions", null, request("full"));
        }

        assertThat(upload("free")).isEqualTo(201);
        deployment.publish("captures", "free", captures(1));
        deployment.publish("submissions", null, request("free"));
        server.collection("free").awaitCaptures(3);
        awaitConcern("full", "unarchived", fault.toString());

        Files.delete(fault);
        server.collection("full").awaitCaptures(accepted.get() + 6 + BACKLOG);
        assertThat(concerns("full")).isEmpty();
    }

    @Tag("slow")
    @Test
    void whatComesForAClosedCollectionWaitsAndIsListed() throws IOException {
        Path fault = breakFolder("data/archive/closed/log");
        Files.write(root.resolve("watched/a.warc.gz"), bytes(gzip(page())));
        deployment.publish("submissions", null, request("closed"));
        deployment.publish("captures", "closed", captures(6));
        deployment.publish("captures", "a-ruin", captures(3));

        deployment.publish("captures", "open", captures(1));
        server.collection("open").awaitCaptures(1);
        for (String way : List.of("watched/a.warc.gz", "asked/", "captures, partition 0")) {
            awaitConcern("closed", "untaken", way);
        }

        Files.delete(fault);
        server.collection("closed").awaitCaptures(8);
        Wait.until("nothing is listed", () -> concerns("closed").isEmpty());
    }

    @Tag("slow")
    @Test
    void aDerivationThatKeepsFailingIsListedUntilItSucceeds() throws IOException {
        Path fault = breakFolder("data/archive/underived/derived");
        deployment.publish("captures", "underived", captures(1));
        awaitConcern("underived", "underived", fault.toString());

        Files.delete(fault);
        Wait.until("nothing is listed", () -> concerns("underived").isEmpty());
        Wait.until(
                "it is derived",
                () -> !server.collection("underived").files("derived").isEmpty());
    }

    @Tag("slow")
    @Test
    void aNewClusterIsFilledWithoutACollectionThatFailsAndThenWithIt(@TempDir Path data) throws IOException {
        try (Deployment first = new Deployment(data)) {
            Server before = first.start("");
            before.collection("failing").ingest(gzip(page())).ok();
            before.collection("sound").ingest(gzip(page())).ok();
        }
        Path receipts = data.resolve("archive/failing/receipts");
        Path aside = Files.move(receipts, data.resolve("aside"));
        Files.createSymbolicLink(receipts, receipts.getFileName());

        try (Deployment second = new Deployment(data)) {
            Server after = second.start("");
            Wait.until(
                    "the other is served",
                    () -> after.collection("sound").run("cdx").out().lines().count() == 1);
            Shelf failing = after.collection("failing");
            Wait.until("it is listed", () -> new Concerns(failing.holdings()).count("unindexed") == 1);

            Files.delete(receipts);
            Files.move(aside, receipts);
            Wait.until("it is served", () -> failing.run("cdx").out().lines().count() == 1);
            Wait.until(
                    "nothing is listed",
                    () -> new Concerns(failing.holdings()).all().isEmpty());
        }
    }
}
