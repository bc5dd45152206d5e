package org.warcline.index.cdx.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.store.FolderStore;
import org.warcline.events.Channel;
import org.warcline.events.Topic;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.StoredRecord;
import org.warcline.events.run.StreamsRunner;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.LocalShard;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Reference;
import org.warcline.warc.facts.Segment;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.url.UrlKey;

class LayoutMigrationTest {
    private static final int MANY = 5000;

    private boolean allReadBinary;
    private TopologyTestDriver driver;
    private KeyValueStore<Bytes, byte[]> store;
    private Holdings holdings;

    @BeforeEach
    void start(@TempDir Path folder) {
        Properties settings = new Properties();
        settings.putAll(StreamsRunner.BYTES_AS_THEY_ARE);
        settings.put(StreamsConfig.STATE_DIR_CONFIG, folder.toString());
        driver = new TopologyTestDriver(
                IndexTopology.build(Channel.USUAL_PREFIX, (collection, partition) -> {}, () -> allReadBinary),
                settings);
        store = driver.getKeyValueStore(IndexTopology.STORE);
        holdings = new Archive(new FolderStore(folder), new Scratch(folder)).collection("c");
        send(new ArchivedEvent.ReplayEnd(ArchivedEvent.ALL_COLLECTIONS, "first"));
    }

    @AfterEach
    void stop() {
        driver.close();
    }

    private void send(ArchivedEvent event) {
        driver.createInputTopic(Topic.ARCHIVED.name(), new StringSerializer(), new ByteArraySerializer())
                .pipeInput(event.key(), Topic.ARCHIVED.encode(event));
    }

    private CdxIndex index() throws IOException {
        return new CdxIndex(holdings, () -> List.of(new LocalShard(store, Assertions::fail)));
    }

    private static StoredRecord capture(String submission, int ordinal, String url, String type, Reference reference) {
        String payload = "payload " + ordinal % 3;
        return new StoredRecord(
                "c",
                submission,
                ordinal,
                1,
                "crawl-1.warc.gz",
                1000L * ordinal,
                999,
                type,
                "<urn:uuid:" + new UUID(-ordinal, ordinal) + ">",
                url,
                new Capture(UrlKey.of(url), "20240305101500", "text/html", 200, Octs.sha1(payload)),
                reference == null ? Octs.hex("SHA-256", payload) : null,
                reference,
                null,
                null,
                false);
    }

    private static List<StoredRecord> oddCaptures() {
        String first = "ab".repeat(32);
        // Its ID begins as that of the first does, and its capture has the same URL, time and number.
        String rival = "ab".repeat(31) + "cd";
        return List.of(
                capture(first, 0, "http://example.org/", "response", null),
                capture(rival, 0, "http://example.org/", "response", null),
                capture(first, 3, "https://www.Example.org/Mixed?b=2&a=1", "revisit", null),
                capture(
                        first,
                        6,
                        "dns:example.org",
                        "revisit",
                        new Reference(true, "<urn:x>", "http://\u00e9.org/", "20230101000000", null)),
                new StoredRecord(
                        "c",
                        first,
                        7,
                        1,
                        "odd name",
                        1L << 40,
                        0,
                        "resource",
                        "<urn:uuid:NOT-ONE>",
                        "file:a",
                        new Capture("file:a", "00010101000000", "unk", null, null),
                        null,
                        null,
                        new Segment("<urn:s>", 1, 5, 0L),
                        "20200101000000 a",
                        false));
    }

    private List<List<StoredRecord>> answers() throws IOException {
        return Stream.of(
                        index().scan(KeyRange.prefix(""), false),
                        index().scan(KeyRange.prefix(""), true),
                        index().scan(
                                        KeyRange.prefix("")
                                                .from(
                                                        KeyRange.position(
                                                                oddCaptures().get(2)),
                                                        false),
                                        false),
                        index().exact("org,example)/", "2024"),
                        index().withDigest(Octs.sha1("payload 0")),
                        index().withPayload(Octs.hex("SHA-256", "payload 0")))
                .<List<StoredRecord>>map(ImmutableList::copyOf)
                .toList();
    }

    private Set<Character> kindsOfKey() {
        try (KeyValueIterator<Bytes, byte[]> all = store.all()) {
            return Streams.stream(all).map(entry -> (char) entry.key.get()[0]).collect(Collectors.toSet());
        }
    }

    private void step() {
        driver.advanceWallClockTime(Duration.ofSeconds(1));
    }

    @Test
    void theLayoutChangesOnlyOnceEveryProcessIsNewAndThenGivesTheSameAnswers() throws IOException {
        oddCaptures().forEach(this::send);
        step();
        List<List<StoredRecord>> before = answers();
        assertThat(kindsOfKey()).contains('C', 'D', 'P', 'R').doesNotContain('c');

        allReadBinary = true;
        step();

        assertThat(kindsOfKey()).contains('c').doesNotContain('C', 'D', 'P', 'R', 'M');
        assertThat(before).allSatisfy(answer -> assertThat(answer).isNotEmpty());
        assertThat(before.get(0)).containsExactlyInAnyOrderElementsOf(oddCaptures());
        assertThat(answers().get(0)).isEqualTo(before.get(0));
        assertThat(answers())
                .zipSatisfy(before, (now, then) -> assertThat(now).containsExactlyInAnyOrderElementsOf(then));
    }

    @Test
    void whatIsAddedAndErasedHalfwayCountsAndAnOpenListingFailsRatherThanEndsShort() throws IOException {
        List<StoredRecord> kept = new ArrayList<>();
        for (int ordinal = 0; ordinal < MANY; ordinal++) {
            kept.add(capture("12".repeat(32), ordinal, "http://example.org/" + (10_000 + ordinal), "response", null));
            send(kept.get(ordinal));
        }
        allReadBinary = true;
        step();
        assertThat(kindsOfKey()).contains('C', 'c').doesNotContain('B');
        send(new ArchivedEvent.RecordErased("c", kept.remove(MANY - 1)));
        send(new ArchivedEvent.RecordErased("c", kept.remove(0)));
        kept.add(0, capture("34".repeat(32), 0, "http://example.org/0", "response", null));
        send(kept.get(0));
        Iterator<StoredRecord> open = index().scan(KeyRange.prefix(""), false);
        open.next();

        while (kindsOfKey().contains('M')) {
            assertThat(index().scan(KeyRange.prefix(""), false)).toIterable().isEqualTo(kept);
            step();
        }

        assertThat(kindsOfKey()).doesNotContain('C', 'D', 'P');
        assertThat(index().scan(KeyRange.prefix(""), false)).toIterable().isEqualTo(kept);
        assertThatThrownBy(() -> Iterators.size(open)).isInstanceOf(IndexUnavailableException.class);
    }

    @Test
    void anErasedCaptureLeavesNoPointer() {
        allReadBinary = true;
        step();
        oddCaptures().forEach(this::send);

        oddCaptures().forEach(record -> send(new ArchivedEvent.RecordErased("c", record)));

        assertThat(kindsOfKey()).containsExactlyInAnyOrder('B', 'G', 'n', 'r');
    }
}
