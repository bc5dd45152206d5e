package org.warcline.events.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.archive.table.Original;
import org.warcline.events.Topic;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.revisit.Referent;

class EventKeysTest {
    private static RecordEvent record(String submission, String dedupeKey, Long settlesFrom) {
        return new RecordEvent(
                "c",
                submission,
                0,
                2,
                "response",
                "f",
                0,
                1,
                false,
                dedupeKey == null ? null : new RecordEvent.Candidate(dedupeKey, 1, "0", true, null, null),
                settlesFrom);
    }

    private static StoredRecord capture(String urlKey, String url) {
        return new StoredRecord(
                "c",
                "s",
                0,
                1,
                "f",
                0,
                9,
                "response",
                "id",
                url,
                new Capture(urlKey, "20240305101500", "text/html", 200, "D"),
                null,
                null,
                null,
                null,
                false);
    }

    @Test
    void allRecordsOfOnePayloadAndItsOriginalShareAKey() {
        assertThat(List.of(
                        record("s1", "payload", 0L).key(),
                        record("s2", "payload", 0L).key(),
                        new HolderEvent(
                                        "c",
                                        "payload",
                                        new Original("s0", 0, "0", "D", new Referent("id", "url", "date", "digest")),
                                        false)
                                .key()))
                .containsOnly("c payload");
    }

    @Test
    void onlyARecordThatNeedsNoVerdictCanBeSkippedByItsKey() {
        assertThat(RecordEvent.mayNeedVerdict(record("s", null, null).key())).isFalse();
        assertThat(RecordEvent.mayNeedVerdict(record("s", null, 0L).key())).isTrue();
        assertThat(RecordEvent.mayNeedVerdict(
                        record("s", "abc resource text/x #whole", 0L).key()))
                .isTrue();
    }

    @Test
    void anErasureGoesWhereItsCaptureWent() {
        StoredRecord capture = capture("org,example)/", "http://example.org/");
        assertThat(new ArchivedEvent.RecordErased("c", capture).key())
                .isEqualTo(capture.key())
                .isEqualTo("c org,example)/");
    }

    @Test
    void capturesWithHugeUrlsFitInAnEventAndKeepKeysOfTheirOwn() {
        String start = "x".repeat(100_000);
        StoredRecord fitted = capture(start + "a", start).fitted();
        assertThat(fitted.abridged()).isTrue();
        assertThat(Topic.ARCHIVED.decode(Topic.ARCHIVED.encode(fitted))).isEqualTo(fitted);
        assertThat(fitted.key())
                .isNotEqualTo(capture(start + "b", start).fitted().key());
    }
}
