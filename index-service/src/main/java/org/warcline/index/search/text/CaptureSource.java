package org.warcline.index.search.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.warcline.archive.json.Json;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Capture;

/**
 * What the text index keeps of a capture.
 *
 * @param key its URL key
 */
public record CaptureSource(
        String collection, String url, String key, String timestamp, String submission, long ordinal) {
    public static CaptureSource of(StoredRecord record) {
        Capture capture = requireNonNull(record.capture());
        return new CaptureSource(
                record.collection(),
                requireNonNull(record.url()),
                capture.key(),
                capture.timestamp(),
                record.submission(),
                record.ordinal());
    }

    public static CaptureSource parse(String json) throws IOException {
        return Json.MAPPER.readValue(json, CaptureSource.class);
    }

    public String json() {
        return new String(Json.compact(this), UTF_8);
    }

    public UrlAndTime address() {
        return new UrlAndTime(url, key, timestamp);
    }

    public String documentId() {
        return SearchDocument.idOfCapture(collection, submission, ordinal);
    }
}
