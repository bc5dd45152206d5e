package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.text;

import com.google.common.io.Closer;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.index.IndexService;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** Two processes of index-service, which also feed a stand-in for OutbackCDX. */
@Tag("slow")
class ReplicasTest {
    private final Closer processes = Closer.create();
    private final List<String> fed = new CopyOnWriteArrayList<>();
    private final AtomicInteger refused = new AtomicInteger();
    private volatile boolean targetIsDown;

    @AfterEach
    void killAll() throws IOException {
        processes.close();
    }

    private int startTarget() throws IOException {
        HttpServer target = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        target.createContext("/outback/default", exchange -> {
            List<String> lines =
                    text(exchange.getRequestBody().readAllBytes()).lines().toList();
            if (targetIsDown) {
                refused.incrementAndGet();
            } else {
                fed.addAll(lines);
                exchange.sendResponseHeaders(200, -1);
            }
            exchange.close();
        });
        target.start();
        processes.register(() -> target.stop(0));
        return target.getAddress().getPort();
    }

    /** Each is null while the index is not available. */
    private static List<String> answers(String server) throws IOException {
        List<String> answers = new ArrayList<>();
        for (String path : List.of(
                "/cdx/default?url=*",
                "/cdx/default?url=*.example.org&sort=reverse",
                "/cdx/default?url=example.org/1&closest=2024",
                "/cdx/default?url=example.org/2",
                "/cdx/default?digest=" + sha1(payload(1, 600)),
                "/web/default/20240305101503id_/http://example.org/3")) {
            Http reply = Http.get(server + path, "Authorization", "Bearer r");
            assertThat(reply.status()).as(reply.body()).isIn(200, 503);
            answers.add(reply.status() == 200 ? reply.body() : null);
        }
        return answers;
    }

    private static void awaitAnswers(String server, List<String> expected) {
        Wait.until(server + " answers", () -> {
            List<String> answers = answers(server);
            assertThat(answers)
                    .as("no answer is short")
                    .zipSatisfy(expected, (answer, whole) -> assertThat(answer).isIn(null, whole));
            return answers.equals(expected);
        });
    }

    private static long openShards(String server) throws IOException {
        long open = 0;
        for (int shard = 0; shard < 4; shard++) {
            open += Http.send(
                                            "POST",
                                            server + "/internal/shards/" + shard,
                                            "{\"from\":\"QQ==\",\"to\":\"QQ==\",\"limit\":1}",
                                            "Authorization",
                                            "Bearer w")
                                    .status()
                            == 200
                    ? 1
                    : 0;
        }
        return open;
    }

    @Test
    void eitherGivesTheAnswersOfOneAndTheFeedCatchesUp(@TempDir Path data) throws IOException {
        Files.writeString(data.resolve("warcline.yml"), """
                tokens: {read: r, write: w}
                kafka.partitions: 4
                index: {replicas: 2, feed.url: "http://127.0.0.1:%d/outback"}
                """.formatted(startTarget()));
        Child serving = Server.serve(data);
        processes.register(serving::close);
        Server first = Server.of(serving, data);
        Shelf shelf = first.collection("default");
        Path file = shelf.save(gzip(IntStream.range(0, 200)
                        .mapToObj(i -> Rec.response("http://example.org/" + i, payload(i % 2, 600))
                                .at(i))
                        .toArray(Rec[]::new)))
                .get(0);
        shelf.run("ingest", "--no-derive", file, "--token", "w").ok();
        List<String> ofOne = answers(first.url());
        assertThat(ofOne).extracting(answer -> answer.lines().count()).containsExactly(200L, 200L, 1L, 1L, 100L, 1L);
        Wait.until("the feed has the lines", () -> fed.size() >= 200);
        assertThat(fed).containsExactlyInAnyOrderElementsOf(ofOne.get(0).lines().toList());

        Child other = Child.java(
                IndexService.class,
                "--data=" + data,
                "--work=other",
                "--port=0",
                "--kafka.bootstrap-servers=" + first.kafka());
        processes.register(other::close);
        String second = other.awaitOutput("listening on (\\S+)");
        Wait.until("each has two shards", () -> openShards(first.url()) == 2 && openShards(second) == 2);
        awaitAnswers(first.url(), ofOne);
        awaitAnswers(second, ofOne);
        assertThat(Http.get(second + "/api/search?q=a", "Authorization", "Bearer r")
                        .body())
                .contains("Search is off", "index.solr.url");

        other.close();
        long killed = System.nanoTime();
        awaitAnswers(first.url(), ofOne);
        System.out.println("The other replica answered after "
                + Duration.ofNanos(System.nanoTime() - killed).toMillis() + " ms");

        targetIsDown = true;
        shelf.run(
                        "ingest",
                        "--no-derive",
                        shelf.save(gzip(Rec.response("http://example.org/late", "late")))
                                .get(0),
                        "--token",
                        "w")
                .ok();
        Wait.until("the feed has tried twice", () -> refused.get() >= 2);
        assertThat(shelf.run("status", "--json", "--token", "r")
                        .ok()
                        .json()
                        .at("/lag/feed")
                        .asInt())
                .isPositive();
        targetIsDown = false;
        Wait.until(
                "the feed has caught up",
                () -> shelf.run("status", "--json", "--token", "r")
                                .ok()
                                .json()
                                .at("/lag/feed")
                                .asInt()
                        == 0);
        assertThat(fed).hasSize(201).last().asString().startsWith("org,example)/late ");
    }
}
