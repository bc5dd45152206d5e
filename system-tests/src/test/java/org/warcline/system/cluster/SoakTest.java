package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.log.Log;
import org.warcline.archive.status.Totals;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/**
 * Files arrive by every way while each process in turn is killed or frozen. The property soak.minutes makes it long.
 */
@Tag("slow")
class SoakTest {
    private static final int RECORDS = 20;

    /** Past the session and transaction timeouts of 10 s. */
    private static final Duration FREEZE = Duration.ofSeconds(15);

    private final Release release = new Release();
    private final List<Path> sent = new CopyOnWriteArrayList<>();
    private final Map<String, Integer> tally = new ConcurrentSkipListMap<>();
    private final ScheduledExecutorService crawler = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService uploads = Executors.newFixedThreadPool(2);
    private final List<Future<?>> deliveries = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void killAll() throws IOException {
        crawler.shutdownNow();
        uploads.shutdownNow();
        release.close();
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.DAYS)
    void nothingIsLostOrDoubled() throws Exception {
        release.install(folder, """
                index: {replicas: 2}
                settings: {watch.folders.default: "%s", submissions.roots.default: "%s", watch.interval: 1 s, watch.settle-time: 1 s, captures.batch-age: 5 s, convert.workers: 1}
                """.formatted(
                Files.createDirectory(folder.resolve("watched")), Files.createDirectory(folder.resolve("asked"))));
        Map<String, Object> client = release.kafka.client();
        client.put("delivery.timeout.ms", 600_000);
        try (KafkaProducer<String, byte[]> producer =
                new KafkaProducer<>(client, new StringSerializer(), new ByteArraySerializer())) {
            Future<?> crawling = crawler.scheduleWithFixedDelay(() -> crawl(producer), 0, 4, TimeUnit.SECONDS);
            Instant end = Instant.now().plus(Duration.ofMinutes(Integer.getInteger("soak.minutes", 0)));
            for (int turn = 0; turn < 6 || Instant.now().isBefore(end); turn++) {
                disturb(turn);
            }
            assertThat(crawling).isNotDone();
            crawler.shutdown();
            crawler.awaitTermination(10, TimeUnit.MINUTES);
            for (Future<?> delivery : deliveries) {
                delivery.get();
            }
        }
        check();
    }

    /** Half of each file's payloads are those of the file before. */
    private void crawl(KafkaProducer<String, byte[]> producer) {
        int number = sent.size();
        Rec[] records = IntStream.range(0, RECORDS)
                .mapToObj(i -> Rec.response(
                                "http://example.org/" + number + "/" + i,
                                payload((long) number * RECORDS / 2 + i, 1500))
                        .at(number))
                .toArray(Rec[]::new);
        String way = List.of("uploaded", "watched", "asked", "published").get(number % 4);
        try {
            Path file = Files.write(
                    Files.createDirectories(folder.resolve(way)).resolve(number + ".warc.gz"), bytes(gzip(records)));
            sent.add(file);
            switch (way) {
                case "uploaded" -> deliveries.add(uploads.submit(() -> upload(file)));
                case "asked" ->
                    deliveries.add(producer.send(new ProducerRecord<>(
                            "library.submissions", "" + number, Json.compact(Map.of("path", file.toString())))));
                case "published" ->
                    Stream.of(records)
                            .forEach(record -> deliveries.add(producer.send(
                                    new ProducerRecord<>("library.captures", "default", bytes(record.text())))));
                default -> {}
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void upload(Path file) {
        Wait.until(file + " is acknowledged", () -> {
            try {
                return Http.send(
                                                "POST",
                                                release.url() + "/api/collections/default/submissions?name="
                                                        + file.getFileName(),
                                                read(file),
                                                "Authorization",
                                                "Bearer " + Release.WRITE_TOKEN)
                                        .status()
                                / 100
                        == 2;
            } catch (IOException down) {
                return false;
            }
        });
    }

    /** Six turns take each kind of process once, and 24 each process in both ways. */
    private void disturb(int turn) throws IOException {
        String kind =
                List.of("dedupe", "ingest", "Kafka", "index", "S3", "convert").get(turn % 6);
        boolean kills = (turn + turn / 6) % 2 == 0;
        Pod pod = release.pods.stream()
                .filter(one -> one.service.equals(kind))
                .skip(turn / 12 % 2)
                .findFirst()
                .orElse(null);
        System.out.println(Instant.now() + (kills ? " killing " : " freezing ") + kind);
        tally.merge(kind + (kills ? " killed" : " frozen"), 1, Integer::sum);
        if (pod != null) {
            release.services.get(kind).ports.remove(Integer.valueOf(pod.port));
        }
        long pid = pod != null ? pod.process().pid() : kind.equals("S3") ? release.s3.pid() : release.kafka.pid();
        signal(kills ? "KILL" : "STOP", pid);
        // S3's clients give up after 30 s.
        Instant until = Instant.now().plus(kills ? Duration.ZERO : FREEZE.plusSeconds(kind.equals("S3") ? 20 : 0));
        Wait.until("the timeouts have passed", () -> Instant.now().isAfter(until));
        if (!kills) {
            signal("CONT", pid);
        } else if (pod != null) {
            pod.close();
            pod.start();
        } else if (kind.equals("S3")) {
            release.s3.close();
            release.s3.start();
        } else {
            release.kafka.close();
            release.kafka.start();
        }
        if (pod != null) {
            release.admit(pod);
        }
        long before = logged();
        Wait.until("work goes on", () -> logged() > before + 4);
    }

    private long logged() throws IOException {
        return new Log(release.archive(folder).under("default")).last();
    }

    private static void signal(String name, long pid) throws IOException {
        try (Child kill = new Child(List.of("sh", "-c", "kill -s \"$0\" \"$1\"", name, Long.toString(pid)))) {
            kill.finish().ok();
        }
    }

    private void check() throws IOException {
        Instant quiet = Instant.now();
        Holdings holdings = new Archive(release.archive(folder), new Scratch(folder)).collection("default");
        Awaitility.await("all is done")
                .atMost(Duration.ofMinutes(15))
                .pollInterval(Duration.ofSeconds(3))
                .ignoreExceptions()
                .untilAsserted(() -> {
                    assertThat(release.run("cdx").ok().out().lines().count())
                            .isGreaterThanOrEqualTo((long) sent.size() * RECORDS);
                    assertThat(Totals.of(holdings.receipts().all()).inProgress())
                            .isZero();
                });
        release.pods.forEach(pod -> pod.await("livenessProbe"));
        assertThat(Line.parseAll(release.run("cdx").ok().out()))
                .extracting(Line::url)
                .hasSize(sent.size() * RECORDS)
                .doesNotHaveDuplicates();
        assertThat(release.run("status", "--failed", "--json").ok().json()).isEmpty();
        Totals totals = Totals.of(holdings.receipts().all());
        assertThat(totals.metadata()).isEqualTo(totals.captures() - totals.duplicates());
        System.out.printf(
                "%s%n%s files sent, %s; done %s s after the last%n",
                tally,
                sent.size(),
                totals,
                Duration.between(quiet, Instant.now()).toSeconds());
        Shelf copy = release.download(folder.resolve("copy"));
        copy.assertGivesBack(sent.stream()
                .filter(file -> !file.getParent().endsWith("published"))
                .toList());
        copy.assertPassesChecker(sent);
    }
}
