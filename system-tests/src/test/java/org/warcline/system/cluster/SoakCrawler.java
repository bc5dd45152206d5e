package org.warcline.system.cluster;

import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.warcline.archive.json.Json;
import org.warcline.system.fixture.Http;
import org.warcline.warc.fixture.Rec;

/** Sends files to a {@link Release} by each way in. Half of each file's payloads are those of the file before. */
final class SoakCrawler implements Closeable {
    static final int RECORDS = 20;
    static final String SITE = "http://example.org/";

    private static final List<String> WAYS = List.of("uploaded", "watched", "asked", "published");

    final List<Path> sent = new CopyOnWriteArrayList<>();

    private final Release release;
    private final Path folder;
    private final KafkaProducer<String, byte[]> producer;
    private final ExecutorService uploads = Executors.newFixedThreadPool(2);
    private final List<Future<?>> deliveries = new CopyOnWriteArrayList<>();

    SoakCrawler(Release release, Path folder) {
        this.release = release;
        this.folder = folder;
        Map<String, Object> client = release.kafka.client();
        client.put("delivery.timeout.ms", 600_000);
        this.producer = new KafkaProducer<>(client, new StringSerializer(), new ByteArraySerializer());
    }

    static String url(int file, int record) {
        return SITE + file + "/" + record;
    }

    static String body(int file, int record) {
        return payload((long) file * RECORDS / 2 + record, 1500);
    }

    void sendNext() {
        int number = sent.size();
        Rec[] records = IntStream.range(0, RECORDS)
                .mapToObj(i -> Rec.response(url(number, i), body(number, i)).at(number))
                .toArray(Rec[]::new);
        String way = WAYS.get(number % WAYS.size());
        Path file = save(way, number + ".warc.gz", gzip(records));
        sent.add(file);
        switch (way) {
            case "uploaded" -> deliveries.add(uploads.submit(() -> upload(number + ".warc.gz", gzip(records))));
            case "asked" ->
                deliveries.add(producer.send(new ProducerRecord<>(
                        "warcline.submissions", "" + number, Json.compact(Map.of("path", file.toString())))));
            case "published" ->
                Stream.of(records)
                        .forEach(record -> deliveries.add(producer.send(
                                new ProducerRecord<>("warcline.captures", "default", bytes(record.text())))));
            default -> {}
        }
    }

    private Path save(String way, String name, String content) {
        try {
            return Files.write(Files.createDirectories(folder.resolve(way)).resolve(name), bytes(content));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends a file until it is acknowledged. */
    void upload(String name, String file) {
        Retries.until(
                name + " is acknowledged",
                () -> Http.send(
                                                "POST",
                                                release.url() + "/api/collections/default/submissions?name=" + name,
                                                file,
                                                "Authorization",
                                                "Bearer " + Release.WRITE_TOKEN)
                                        .status()
                                / 100
                        == 2);
    }

    /** Waits until a file that has not been sent yet can be replayed. */
    void awaitProgress() {
        int next = sent.size();
        Retries.until(
                "a file from number " + next + " on is replayed",
                () -> IntStream.range(next, Math.min(sent.size(), next + WAYS.size()))
                        .anyMatch(file -> release.replays(url(file, RECORDS - 1))));
    }

    void awaitDeliveries() throws Exception {
        for (Future<?> delivery : deliveries) {
            delivery.get();
        }
    }

    /** Those that were sent as files, and not record by record. */
    List<Path> wholeFiles() {
        return sent.stream()
                .filter(file -> !file.getParent().endsWith("published"))
                .toList();
    }

    @Override
    public void close() {
        uploads.shutdownNow();
        producer.close(Duration.ZERO);
    }
}
