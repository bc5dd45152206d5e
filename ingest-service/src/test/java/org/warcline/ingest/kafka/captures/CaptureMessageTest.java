package org.warcline.ingest.kafka.captures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.plain;

import java.io.IOException;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.framing.RefusedException;

class CaptureMessageTest {
    private final String records = plain(Rec.warcinfo(), Rec.response("http://example.org/", "body"));

    private static ConsumerRecord<String, byte[]> message(String key, String value) {
        return new ConsumerRecord<>("captures", 0, 0, key, bytes(value));
    }

    @Test
    void theHeaderNamesTheCollectionOrElseTheKey() throws IOException {
        ConsumerRecord<String, byte[]> named = message("key", records);
        named.headers().add("collection", bytes("header"));
        assertThat(CaptureMessage.of(named).collection()).isEqualTo("header");
        assertThat(CaptureMessage.of(message("key", records)).collection()).isEqualTo("key");
        assertThat(CaptureMessage.of(message(null, records)).collection()).isEqualTo("default");
    }

    @Test
    void gzippedRecordsAreUncompressed() throws IOException {
        assertThat(CaptureMessage.of(message("c", gzip(records))).records()).isEqualTo(bytes(records));
    }

    @Test
    void anythingButCompleteRecordsForAValidCollectionIsRefused() {
        assertThat(List.of(
                        message("c", ""),
                        message("c", records + "junk"),
                        message("c", records.substring(0, records.length() - 6)),
                        message("c", plain(Rec.warcinfo().lengthOffBy(-1))),
                        message("../c", records)))
                .allSatisfy(
                        bad -> assertThatThrownBy(() -> CaptureMessage.of(bad)).isInstanceOf(RefusedException.class));
    }
}
