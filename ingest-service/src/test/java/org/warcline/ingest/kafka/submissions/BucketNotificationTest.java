package org.warcline.ingest.kafka.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.warcline.archive.json.Json;

/** The forms are those of the S3 user guide's "Event message structure" and "EventBridge event message structure". */
class BucketNotificationTest {
    private static final Map<String, Object> OBJECT =
            Map.of("bucket", Map.of("name", "crawls"), "object", Map.of("key", "2024/a+b%2B.warc.gz"));

    private static String text(Object json) {
        return new String(Json.compact(json), UTF_8);
    }

    static List<Object> envelopes() {
        Object plain = Map.of("Records", List.of(Map.of("eventName", "ObjectCreated:Put", "s3", OBJECT)));
        Object sns = Map.of("Type", "Notification", "Message", text(plain));
        return List.of(
                plain,
                sns,
                Map.of("Records", List.of(Map.of("body", text(sns)))),
                Map.of("Records", List.of(Map.of("Sns", sns))),
                Map.of("detail-type", "Object Created", "detail", OBJECT));
    }

    @ParameterizedTest
    @MethodSource("envelopes")
    void eachEnvelopeNamesTheSameFile(Object message) throws Exception {
        assertThat(SubmissionMessage.parse(Json.compact(message)))
                .extracting(SubmissionMessage::location)
                .containsExactly("s3://crawls/2024/a b+.warc.gz");
    }

    @Test
    void aDeletionAsksForNothing() throws Exception {
        assertThat(SubmissionMessage.parse(Json.compact(Map.of("detail-type", "Object Deleted", "detail", OBJECT))))
                .isEmpty();
    }
}
