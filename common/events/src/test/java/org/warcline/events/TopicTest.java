package org.warcline.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;
import org.junit.jupiter.api.Test;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.events.event.ArchivedEvent;
import org.warcline.events.event.StateMark;
import org.warcline.events.event.StoredRecord;
import org.warcline.events.event.Verdict;

class TopicTest {
    private static byte[] json(String text) {
        return bytes(text.replace('`', '"'));
    }

    @Test
    void anEventIsOneObjectWithItsVersionAndWithoutAbsentMembers() throws IOException {
        assertThat(Json.MAPPER.readTree(Topic.VERDICTS.encode(new Verdict("c", "s", 3, 1, 9, false, null))))
                .isEqualTo(
                        Json.MAPPER.readTree(
                                json(
                                        "{`formatVersion`:1,`collection`:`c`,`submission`:`s`,`ordinal`:3,`settlesFrom`:1,`records`:9}")));
    }

    @Test
    void eachKindOfArchivedEventKeepsItsNameAndItsType() throws IOException {
        StoredRecord record = new StoredRecord(
                "c", "s", 0, 1, "f", 0, 9, "warcinfo", null, null, null, null, null, null, null, false);
        Map<String, ArchivedEvent> kinds = Map.of(
                "record",
                record,
                "erased",
                new ArchivedEvent.RecordErased("c", record),
                "end",
                new ArchivedEvent.FileEnd("c", "s", 1, "f", 2),
                "released",
                new ArchivedEvent.FileReleased("c", "s"),
                "replay-start",
                new ArchivedEvent.ReplayStart("c", "r"),
                "replay-end",
                new ArchivedEvent.ReplayEnd("c", "r"));
        for (Map.Entry<String, ArchivedEvent> kind : kinds.entrySet()) {
            byte[] encoded = Topic.ARCHIVED.encode(kind.getValue());
            assertThat(Json.MAPPER.readTree(encoded).get("kind").asText()).isEqualTo(kind.getKey());
            assertThat(Topic.ARCHIVED.decode(encoded)).isEqualTo(kind.getValue());
        }
    }

    @Test
    void anUnknownMemberIsIgnored() {
        assertThat(Topic.STATE.decode(json("{`formatVersion`:1,`replay`:`r`,`later`:[1],`at`:`t`}")))
                .isEqualTo(new StateMark("r", "t"));
    }

    @Test
    void whatIsNoKnownEventIsSkipped() {
        assertThat(Topic.ARCHIVED.decode(null)).isNull();
        assertThat(Topic.ARCHIVED.decode(json("not JSON"))).isNull();
        assertThat(Topic.ARCHIVED.decode(json("{`formatVersion`:1,`kind`:`later`}")))
                .isNull();
    }

    @Test
    void anEventOfANewerFormatIsNeverSkipped() {
        assertThatThrownBy(() -> Topic.STATE.decode(json("{`formatVersion`:99,`replay`:`r`,`at`:`t`}")))
                .isInstanceOf(NewerFormatException.class);
    }

    @Test
    void anEventOverTheLimitIsNotSent() {
        assertThatThrownBy(() -> Topic.STATE.encode(new StateMark("r".repeat(Topic.LARGEST_EVENT), "t")))
                .hasMessageContaining("limit of 64 KiB");
    }

    @Test
    void aKeyHasThePartitionThatKafkasProducerGivesIt() {
        assertThat(List.of("default", "news", "caf\u00e9", ""))
                .allSatisfy(key -> assertThat(Topic.partitionOf(key, 7))
                        .isEqualTo(BuiltInPartitioner.partitionForKey(key.getBytes(UTF_8), 7)));
    }
}
