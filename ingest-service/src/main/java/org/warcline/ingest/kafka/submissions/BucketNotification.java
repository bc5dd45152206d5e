package org.warcline.ingest.kafka.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.warcline.warc.record.Octets;

/** Finds the new objects in a bucket's notification, as S3 writes it or as SNS, SQS, Lambda or EventBridge pass it on. */
final class BucketNotification {
    record Created(String bucket, String key) {}

    private BucketNotification() {}

    static boolean is(JsonNode message) {
        return message.has("Records")
                || message.path("Event").asText().equals("s3:TestEvent")
                || message.has("detail-type")
                || message.path("Type").asText().equals("Notification");
    }

    static List<Created> createdIn(JsonNode message) throws SubmissionMessage.UnreadableException {
        if (message.has("detail-type")) {
            return message.get("detail-type").asText().equals("Object Created")
                    ? List.of(created(message.path("detail")))
                    : List.of();
        }
        if (message.has("Message")) {
            return wrapped(message.get("Message"));
        }
        List<Created> all = new ArrayList<>();
        for (JsonNode record : message.path("Records")) {
            if (record.has("body") || record.has("Sns")) {
                all.addAll(wrapped(record.has("body") ? record.get("body") : record.at("/Sns/Message")));
            } else {
                Created object = created(record.path("s3"));
                if (record.path("eventName").asText().contains("ObjectCreated:")) {
                    all.add(object);
                }
            }
        }
        return all;
    }

    private static List<Created> wrapped(JsonNode text) throws SubmissionMessage.UnreadableException {
        JsonNode inner = SubmissionMessage.json(text.asText().getBytes(UTF_8));
        if (!is(inner)) {
            throw new SubmissionMessage.UnreadableException("what it passes on is no bucket's notification");
        }
        return createdIn(inner);
    }

    private static Created created(JsonNode event) throws SubmissionMessage.UnreadableException {
        String bucket = SubmissionMessage.text(event.path("bucket"), "name");
        String encoded = SubmissionMessage.text(event.path("object"), "key");
        if (bucket == null || encoded == null) {
            throw new SubmissionMessage.UnreadableException("one of its Records names no bucket and key");
        }
        return new Created(bucket, Octets.decode(Octets.unescape(Octets.encode(encoded.replace('+', ' ')))));
    }
}
