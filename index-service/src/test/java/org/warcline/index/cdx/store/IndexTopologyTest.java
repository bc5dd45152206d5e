package org.warcline.index.cdx.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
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

class IndexTopologyTest {
    private TopologyTestDriver driver;
    private Path folder;

    @BeforeEach
    void start(@TempDir Path state) {
        folder = state;
        Properties settings = new Properties();
        settings.putAll(StreamsRunner.BYTES_AS_THEY_ARE);
        settings.put(StreamsConfig.STATE_DIR_CONFIG, state.toString());
        driver = new TopologyTestDriver(
                IndexTopology.build(Channel.USUAL_PREFIX, (collection, partition) -> {}, () -> true), settings);
    }

    @AfterEach
    void stop() {
        driver.close();
    }

    private static StoredRecord capture(String collection, String key, long ordinal, int generation) {
        Capture capture = new Capture(key, "20240305101500", "text/html", 200, "X");
        return new StoredRecord(
                collection,
                "s",
                ordinal,
                generation,
                "file" + generation,
                0,
                1,
                "response",
                "<urn:x>",
                "http://example.org/",
                capture,
                "0",
                null,
                null,
                null,
                false);
    }

    private void send(ArchivedEvent... events) {
        for (ArchivedEvent event : events) {
            driver.createInputTopic(Topic.ARCHIVED.name(), new StringSerializer(), new ByteArraySerializer())
                    .pipeInput(event.key(), Topic.ARCHIVED.encode(event));
        }
    }

    private CdxIndex index() throws IOException {
        ReadOnlyKeyValueStore<Bytes, byte[]> store = driver.getKeyValueStore(IndexTopology.STORE);
        return new CdxIndex(
                new Archive(new FolderStore(folder), new Scratch(folder)).collection("c"),
                () -> List.of(new LocalShard(store, Assertions::fail)));
    }

    private List<String> lines(String prefix) throws IOException {
        List<String> lines = new ArrayList<>();
        index().scan(KeyRange.prefix(prefix), false)
                .forEachRemaining(
                        record -> lines.add(record.capture().key() + " " + record.ordinal() + " " + record.file()));
        return lines;
    }

    private void fill() {
        send(new ArchivedEvent.ReplayEnd(ArchivedEvent.ALL_COLLECTIONS, "first"));
    }

    @Test
    void givesNoAnswerBeforeItHasBeenFilledFromTheArchive() {
        send(capture("c", "a", 0, 1));

        assertThatThrownBy(() -> lines("")).isInstanceOf(IndexUnavailableException.class);
    }

    @Test
    void aSecondDeliveryAddsNothingAndTwoCapturesOfOneSecondBothStay() throws IOException {
        fill();
        send(
                capture("c", "a", 0, 1),
                capture("c", "a", 1, 1),
                capture("c", "a", 0, 1),
                capture("c", "ab", 2, 1),
                capture("c", "b", 3, 1),
                capture("cc", "a", 4, 1));

        assertThat(lines("a")).containsExactly("a 0 file1", "a 1 file1", "ab 2 file1");
        assertThat(index().exact("a", "")).toIterable().hasSize(2);
    }

    @Test
    void aLongListingComesWholeAndInOrder() throws IOException {
        fill();
        IntStream.range(0, 400).forEach(i -> send(capture("c", "k" + (1399 - i), i, 1)));

        assertThat(lines("")).hasSize(400).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aLateAnnouncementOfAnEarlierGenerationChangesNothing() throws IOException {
        fill();
        send(
                capture("c", "a", 0, 2),
                new ArchivedEvent.FileEnd("c", "s", 2, "file2", 1),
                capture("c", "a", 0, 1),
                new ArchivedEvent.FileEnd("c", "s", 1, "file1", 1));

        assertThat(lines("")).containsExactly("a 0 file2");
        assertThat(index().progress().hasIndexed("s", 2)).isTrue();
        assertThat(index().progress().hasIndexed("s", 3)).isFalse();
    }

    @Test
    void aRebuildServesTheOldLinesUntilItEndsAndThenOnlyWhatItSent() throws IOException {
        fill();
        send(
                capture("c", "stale", 1, 1),
                capture("c", "a", 0, 2),
                new ArchivedEvent.ReplayStart("c", "r"),
                capture("c", "a", 0, 1));
        assertThat(lines("")).containsExactly("a 0 file1", "stale 1 file1");

        send(new ArchivedEvent.ReplayEnd("c", "r"));

        assertThat(lines("")).containsExactly("a 0 file1");
        assertThat(index().progress().finishedRebuilds()).containsExactly("r");
    }
}
