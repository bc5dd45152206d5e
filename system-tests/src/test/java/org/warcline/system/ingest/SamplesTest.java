package org.warcline.system.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.netpreserve.jwarc.WarcReader;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;

/** The main job, and the commands and routes that show its result. */
class SamplesTest {
    private static final String SITE = "http://harbour.example.org/";
    private static final List<Path> FILES =
            List.of(Project.SAMPLES.resolve("harbour-1.warc.gz"), Project.SAMPLES.resolve("harbour-2.warc.gz"));

    private static Shelf shelf;
    private static Run ingest;

    @BeforeAll
    static void ingest() throws IOException {
        shelf = Server.shared().newCollection();
        ingest = shelf.run("ingest", Project.SAMPLES).ok();
    }

    @Test
    void theSummarySaysWhatWasDone() throws IOException {
        assertThat(ingest.out())
                .contains(
                        "Ingested 2 files",
                        "38, with 18 captures",
                        "7 stored as revisits",
                        "8 conversions and 11 metadata records",
                        "Findings    none",
                        shelf.folder().toString());
        assertThat(ingest.err()).isEmpty();
        shelf.assertWhole(FILES);
    }

    @Test
    void theSameBytesUnderAnotherNameAddNoRecord() throws IOException {
        List<Line> before = shelf.cdx();
        Path renamed = Files.copy(FILES.get(0), shelf.inputs().resolve("été & <b> 100%+.warc.gz"));

        assertThat(shelf.run("ingest", renamed, FILES.get(1)).ok().out())
                .contains("Nothing was added", "2 files that the collection had already");

        assertThat(shelf.cdx()).isEqualTo(before);
        assertThat(shelf.files("warcs")).hasSize(2);
        assertThat(shelf.run("status").ok().out()).contains(Octs.utf8("harbour-1.warc.gz, été & <b> 100%+.warc.gz"));
        shelf.assertGivesBack(List.of(renamed));
    }

    @Test
    void cdxListsCapturesSortedByUrlOrByPrefix() throws IOException {
        assertThat(shelf.run("cdx").ok().out().lines()).hasSize(18).isSorted();
        assertThat(Line.parseAll(shelf.run("cdx", "https://www.harbour.example.org/chart.bmp")
                        .out()))
                .extracting(Line::url, Line::mime, Line::status)
                .containsExactly(
                        tuple(SITE + "chart.bmp", "image/bmp", "200"), tuple(SITE + "chart.bmp", "warc/revisit", "-"));
        assertThat(shelf.run("cdx", SITE + "print/*", "--cdxj").out().lines())
                .hasSize(2)
                .allMatch(line ->
                        line.contains("{\"url\":\"" + SITE + "print/chart.bmp\",\"mime\":\"warc/revisit\",\"digest\""));

        String route = shelf.server().url() + "/cdx/" + shelf.name() + "?url=harbour.example.org/";
        assertThat(Http.get(route).body().lines()).hasSize(2);
        assertThat(Http.get(route + "&matchType=prefix").body().lines()).hasSize(16);
        assertThat(Http.get(route + "&matchType=prefix&limit=3").body().lines()).hasSize(3);
        assertThat(Http.get(route + "none"))
                .extracting(Http::status, Http::body)
                .containsExactly(200, "");
        assertThat(Http.get(route + "&matchType=fuzzy"))
                .satisfies(reply -> assertThat(reply.status() + reply.body())
                        .startsWith("400")
                        .contains("matchType"));
        assertThat(Http.get(shelf.server().url() + "/cdx/absent?url=x").status())
                .isEqualTo(404);
    }

    @Test
    void getGivesTheNearestCaptureThroughAnyRevisit() {
        assertThat(shelf.get(SITE + "notices.html")).contains("dredged");
        assertThat(shelf.get(SITE + "notices.html", "--at", "2001-01-01"))
                .contains("closed")
                .doesNotContain("dredged");
        assertThat(shelf.get(SITE + "print/chart.bmp")).startsWith("BM").hasSize(57_654);
        assertThat(shelf.run("get", SITE + "none").expect(1).err()).contains("no capture of " + SITE + "none");
    }

    @Test
    void filesAreServedWholeOrByRangeAndNothingElseIs() throws IOException {
        Path stored = shelf.files("warcs").get(0);
        String files = shelf.server().url() + "/files/" + shelf.name() + "/";
        String url = files + stored.getFileName();
        long size = Files.size(stored);

        assertThat(Http.get(url, "Accept-Encoding", "gzip").body()).isEqualTo(Octs.read(stored));
        Http tail = Http.get(url, "Range", "bytes=100-");
        assertThat(tail.body()).isEqualTo(Octs.read(stored).substring(100));
        assertThat(tail.headers().firstValue("Content-Range")).contains("bytes 100-" + (size - 1) + "/" + size);
        assertThat(Http.get(url, "Range", "bytes=" + size + "-").status()).isEqualTo(416);
        assertThat(Http.send("HEAD", url, "").headers().firstValueAsLong("Content-Length"))
                .hasValue(size);
        assertThat(Http.get(files + "..%2Flog%2F000000000001.json").status()).isEqualTo(404);
        assertThat(Http.get(shelf.server().url() + "/absent").body()).contains("no such route");
        assertThat(Http.get(url, "Origin", "https://site.example").status()).isEqualTo(403);
    }

    @Test
    void jwarcReadsEveryFileAndTheBmpHasBecomeAPng() throws IOException {
        List<String> pictures = new ArrayList<>();
        for (Path file : shelf.files("").stream()
                .filter(path -> path.toString().endsWith(".warc.gz"))
                .toList()) {
            try (WarcReader reader = new WarcReader(file)) {
                reader.onWarning(warning -> pictures.add("warning: " + warning));
                for (org.netpreserve.jwarc.WarcRecord record : reader) {
                    if (record.type().equals("conversion")
                            && record.contentType().toString().equals("image/png")) {
                        BufferedImage picture = ImageIO.read(record.body().stream());
                        pictures.add(picture.getWidth() + "x" + picture.getHeight());
                    }
                }
            }
        }
        assertThat(pictures).containsExactly("160x120");
    }

    @Test
    void anyKafkaClientCanReadOneEventForEachRecord() throws IOException {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                shelf.server().kafka(),
                "isolation.level",
                "read_committed",
                "auto.offset.reset",
                "earliest");
        Map<String, Set<String>> seen = new TreeMap<>();
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = Stream.of("records", "archived", "derived")
                    .flatMap(topic -> consumer.partitionsFor("warcline." + topic).stream())
                    .map(p -> new TopicPartition(p.topic(), p.partition()))
                    .toList();
            consumer.assign(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                for (ConsumerRecord<String, String> event : consumer.poll(Duration.ofMillis(100))) {
                    JsonNode json =
                            event.key().startsWith(shelf.name()) ? new ObjectMapper().readTree(event.value()) : null;
                    if (json != null
                            && json.has("ordinal")
                            && json.get("formatVersion").asInt() == 1) {
                        seen.computeIfAbsent(event.topic(), topic -> new HashSet<>())
                                .add(json.get("submission") + " " + json.get("ordinal") + json.get("type"));
                    }
                }
            }
        }
        assertThat(seen.entrySet())
                .extracting(topic -> topic.getKey() + " " + topic.getValue().size())
                .containsExactly("warcline.archived 38", "warcline.derived 19", "warcline.records 38");
    }
}
