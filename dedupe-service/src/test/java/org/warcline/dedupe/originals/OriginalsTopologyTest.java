package org.warcline.dedupe.originals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TopologyTestDriver;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.table.Original;
import org.warcline.events.Channel;
import org.warcline.events.Topic;
import org.warcline.events.event.HolderEvent;
import org.warcline.events.event.RecordEvent;
import org.warcline.events.run.StreamsRunner;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.revisit.Referent;

class OriginalsTopologyTest {
    private TopologyTestDriver driver;

    @BeforeEach
    void start(@TempDir Path state) {
        Properties settings = new Properties();
        settings.putAll(StreamsRunner.BYTES_AS_THEY_ARE);
        settings.put(StreamsConfig.STATE_DIR_CONFIG, state.toString());
        driver = new TopologyTestDriver(
                new OriginalsTopology(new OriginalSelector(512)).build(Channel.USUAL_PREFIX), settings);
    }

    @AfterEach
    void stop() {
        driver.close();
    }

    private static RecordEvent record(
            String collection, long ordinal, long size, String slot, boolean mayBeOriginal, boolean mayBeRevisit) {
        Referent referent =
                mayBeOriginal ? new Referent("<urn:" + ordinal + ">", "http://example.org/", "2024", "sha1:X") : null;
        return new RecordEvent(
                collection,
                "s",
                ordinal,
                10,
                "response",
                "f",
                0,
                1,
                false,
                new RecordEvent.Candidate("payload" + size, size, slot, mayBeRevisit, "X", referent),
                ordinal);
    }

    private static RecordEvent record(long ordinal) {
        return record("c", ordinal, 512, "slot" + ordinal, true, true);
    }

    private void send(Topic<?> topic, byte[] value) {
        driver.createInputTopic(topic.name(), new StringSerializer(), new ByteArraySerializer())
                .pipeInput("key", value);
    }

    /** For each record, the ordinal of its original, or null. */
    private List<Long> originals(RecordEvent... records) {
        Arrays.stream(records).forEach(record -> send(Topic.RECORDS, Topic.RECORDS.encode(record)));
        return driver
                .createOutputTopic(Topic.VERDICTS.name(), new StringDeserializer(), new ByteArrayDeserializer())
                .readValuesToList()
                .stream()
                .map(Topic.VERDICTS::decode)
                .map(verdict ->
                        verdict.original() == null ? null : verdict.original().ordinal())
                .toList();
    }

    @Test
    void theFirstHoldsAndStaysTheHolderWhenItComesAgain() {
        assertThat(originals(record(0), record(1), record(0), record(1))).containsExactly(null, 0L, null, 0L);
    }

    @Test
    void aRecordThatAnotherSettlesGetsNoVerdict() {
        RecordEvent request = new RecordEvent("c", "s", 0, 2, "request", "f", 0, 1, false, null, null);
        RecordEvent last = new RecordEvent("c", "s", 1, 2, "request", "f", 1, 1, false, null, 0L);

        assertThat(originals(request, last)).hasSize(1);
        assertThat(RecordEvent.mayNeedVerdict(request.key())).isFalse();
        assertThat(RecordEvent.mayNeedVerdict(last.key())).isTrue();
        assertThat(RecordEvent.mayNeedVerdict("c 00ff resource text/plain #whole"))
                .isTrue();
    }

    @Test
    void collectionsShareNothing() {
        assertThat(originals(record(0), record("other", 1, 512, "slot1", true, true)))
                .containsExactly(null, null);
    }

    @Test
    void smallPayloadsTwinsAndRecordsThatCouldNotBeRestoredStayWhole() {
        assertThat(originals(
                        record("c", 0, 511, "a", true, true),
                        record("c", 1, 511, "b", true, true),
                        record(2),
                        record("c", 3, 512, "slot2", true, true),
                        record("c", 4, 512, "d", true, false)))
                .containsOnlyNulls()
                .hasSize(5);
    }

    @Test
    void aRecordThatCannotBeAnOriginalCanStillBeARevisit() {
        assertThat(originals(record("c", 0, 512, "a", false, true), record(1), record("c", 2, 512, "b", false, true)))
                .containsExactly(null, null, 1L);
    }

    @Test
    void theArchivesWordReplacesTheHolder() {
        assertThat(originals(record(0))).containsOnlyNulls();

        send(
                Topic.HOLDERS,
                Topic.HOLDERS.encode(new HolderEvent(
                        "c",
                        "payload512",
                        new Original(
                                "old", 7, "slot7", "X", record(7).candidate().referent()),
                        false)));

        assertThat(originals(record(1))).containsExactly(7L);
    }

    @Test
    void skipsWhatIsNoEventAndStopsAtALaterFormat() {
        send(Topic.RECORDS, Octs.bytes("{ no"));

        assertThat(originals(record(0))).hasSize(1);
        assertThatThrownBy(() -> send(Topic.RECORDS, Octs.bytes("{\"formatVersion\":2}")))
                .hasRootCauseInstanceOf(NewerFormatException.class);
    }
}
