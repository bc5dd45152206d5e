package org.warcline.archive.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Failures;
import org.warcline.archive.log.Log;
import org.warcline.archive.log.Step;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.fixture.Minio;
import org.warcline.warc.fixture.Octs;

class S3StoreTest implements StoreContract {
    @TempDir
    static Path folder;

    private static Minio minio;

    private final String location = "s3://" + Minio.BUCKET + "/a prefix+" + UUID.randomUUID();
    private final Store store = at(minio.url());

    @BeforeAll
    static void start() throws IOException {
        minio = new Minio(folder);
    }

    @AfterAll
    static void stop() {
        Optional.ofNullable(minio).ifPresent(Minio::close);
    }

    private Store at(URI url) {
        return new S3Endpoint(url, "us-east-1", Minio.USER, Minio.PASSWORD)
                .store(location, folder)
                .under("collection");
    }

    @Override
    public Store store() {
        return store;
    }

    @Test
    void aFileInPartsIsAlsoWrittenOnlyOnce() throws IOException {
        byte[] content = new byte[(int) S3Upload.PART + 1000];
        new Random(1).nextBytes(content);
        assertThat(store.put("large", content)).isTrue();
        assertThat(store.put("large", new byte[content.length])).isFalse();
        assertThat(Arrays.equals(store.read("large").orElseThrow(), content)).isTrue();
    }

    /**
     * Passes connections on to MinIO. The filter sees each piece that a client sends, and says whether to drop the
     * reply.
     */
    private static ServerSocket relay(Predicate<String> dropsReply) throws IOException {
        ServerSocket relay = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        ExecutorService threads = Executors.newCachedThreadPool(
                new ThreadFactoryBuilder().setDaemon(true).build());
        Future<?> unused = threads.submit(() -> {
            while (true) {
                Socket client = relay.accept();
                Socket server =
                        new Socket(InetAddress.getLoopbackAddress(), minio.url().getPort());
                AtomicBoolean drop = new AtomicBoolean();
                Future<?> unusedUp = threads.submit(() ->
                        pass(client, server, piece -> drop.compareAndSet(false, dropsReply.test(piece)) || drop.get()));
                Future<?> unusedDown = threads.submit(
                        () -> pass(server, client, piece -> !(drop.get() && piece.startsWith("HTTP/1.1 200"))));
            }
        });
        return relay;
    }

    private static boolean pass(Socket from, Socket to, Predicate<String> goesOn) throws IOException {
        try (from;
                to) {
            byte[] piece = new byte[1 << 16];
            for (int count;
                    (count = from.getInputStream().read(piece)) > 0
                            && goesOn.test(Octs.text(Arrays.copyOf(piece, count))); ) {
                to.getOutputStream().write(piece, 0, count);
            }
            return true;
        }
    }

    @Test
    void aWriteWhoseReplyWasLostIsStillKnownAsOurOwn() throws IOException {
        AtomicInteger writes = new AtomicInteger();
        try (ServerSocket relay =
                relay(piece -> piece.matches("(?s)PUT \\S*/accepted.json .*") && writes.incrementAndGet() == 1)) {
            assertThat(at(URI.create("http://127.0.0.1:" + relay.getLocalPort()))
                            .put("accepted.json", new byte[] {1}))
                    .isTrue();
            assertThat(writes).hasValue(2);
        }
    }

    @Test
    void smallReadsInOrderShareFewRequests() throws IOException {
        store.put("file", new byte[8 << 20]);
        AtomicInteger reads = new AtomicInteger();
        try (ServerSocket relay = relay(piece -> piece.startsWith("GET ") && reads.incrementAndGet() < 0);
                RandomAccessInput file = at(URI.create("http://127.0.0.1:" + relay.getLocalPort()))
                        .open("file")) {
            for (long at = 0; at < file.size() - 100; at += 4000) {
                file.readFully(at, new byte[100], 0, 100);
            }
            assertThat(reads).hasValueBetween(2, 9);
        }
    }

    @Test
    void aServerThatIgnoresTheConditionIsRefused() throws IOException {
        HttpServer careless = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        careless.createContext("/", exchange -> {
            exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        careless.start();
        Store unsafe = at(URI.create("http://127.0.0.1:" + careless.getAddress().getPort()));
        assertThatThrownBy(() -> unsafe.put("a", new byte[1])).hasMessageContaining("in spite of If-None-Match");
        careless.stop(0);
        assertThatThrownBy(() -> unsafe.read("a"))
                .isInstanceOfSatisfying(
                        IOException.class,
                        down -> assertThat(Failures.isDamage(down)).isFalse());
    }

    @Test
    void onlyTheRecentViewAnswersFromMemoryAndNotForWhatThisProcessHasDeleted() throws IOException {
        store.put("a.json", new byte[] {1});
        store.put("b.json", new byte[] {2});
        at(minio.url()).delete("a.json");
        store.delete("b.json");

        assertThat(store.recent().read("a.json").orElseThrow()).containsExactly(1);
        assertThat(store.read("a.json")).isEmpty();
        assertThat(store.recent().read("b.json")).isEmpty();
    }

    @Test
    void anEntryThatFollowsOurOwnTakesTwoRequestsAndARivalsEntryIsNotOverwritten() throws IOException {
        AtomicInteger requests = new AtomicInteger();
        try (ServerSocket relay =
                relay(piece -> piece.matches("(?s)(GET|HEAD|PUT) /.*") && requests.incrementAndGet() < 0)) {
            Store counted = at(URI.create("http://127.0.0.1:" + relay.getLocalPort()));
            Log log = new Log(counted);
            new Step(counted, log, "first", 0).log();
            requests.set(0);
            new Step(counted, log, "second", 1).log();
            assertThat(requests).hasValue(2);

            new Step(store, new Log(store), "rival", 2).log();
            new Step(counted, log, "last", 2).log();

            assertThat(List.of(log.require(3).step(), log.require(4).step())).containsExactly("rival", "last");
            assertThat(log.require(4).previous())
                    .isEqualTo(store.measure(Log.path(3)).sha256());
        }
    }

    /** The answer is that of the S3 API reference, under GetObject, "InvalidObjectState". */
    @Test
    void anObjectInAnArchiveTierIsOfflineAndNotDamaged() throws IOException {
        HttpServer s3 = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        s3.createContext("/", exchange -> {
            byte[] error = Octs.bytes(
                    "<Error><Code>InvalidObjectState</Code><Message>The operation is not valid for the object's storage class</Message></Error>");
            exchange.sendResponseHeaders(403, error.length);
            exchange.getResponseBody().write(error);
            exchange.close();
        });
        s3.start();
        try {
            Store cold = at(URI.create("http://127.0.0.1:" + s3.getAddress().getPort()));
            assertThatThrownBy(() -> cold.open("warcs/old.warc.gz"))
                    .hasMessageContaining("old.warc.gz is offline")
                    .isInstanceOfSatisfying(
                            OfflineFileException.class,
                            offline -> assertThat(cold.blamesFile(offline)).isFalse());
        } finally {
            s3.stop(0);
        }
    }
}
