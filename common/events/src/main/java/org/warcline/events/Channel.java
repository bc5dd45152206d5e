package org.warcline.events;

import com.google.common.base.Ascii;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every topic, and how long it keeps its messages. */
public enum Channel {
    RECORDS(Duration.ofDays(1)),
    VERDICTS(Duration.ofDays(1)),
    HOLDERS(Duration.ofDays(7)),
    ARCHIVED(null),
    DERIVED(null),
    STATE(null),
    SUBMISSIONS(null),
    CAPTURES(null),
    RECEIPTS(Duration.ofDays(30)),
    DEAD_LETTERS(Duration.ofDays(30)),
    LOG(Duration.ofDays(1));

    public static final String USUAL_PREFIX = "warcline";
    public static final int LARGEST_MESSAGE = 8 << 20;

    /** Nothing sends their messages again, so they must not expire unread. They are trimmed instead. */
    public static final List<Channel> TRIMMED = List.of(ARCHIVED, DERIVED, SUBMISSIONS, CAPTURES);

    /** Their keys place state, or the work that must be done once, so they all have the same number of partitions. */
    static final List<Channel> SHARDED = List.of(RECORDS, VERDICTS, HOLDERS, ARCHIVED, DERIVED);

    private final long retentionMillis;

    Channel(@Nullable Duration retention) {
        this.retentionMillis = retention == null ? -1 : retention.toMillis();
    }

    public String topic(String prefix) {
        return prefix + "." + Ascii.toLowerCase(name()).replace('_', '-');
    }

    int partitions(int usual) {
        return this == STATE || this == DEAD_LETTERS || this == LOG ? 1 : usual;
    }

    Map<String, String> settings() {
        return Map.of(
                "cleanup.policy",
                this == STATE ? "compact" : "delete",
                "retention.ms",
                Long.toString(retentionMillis),
                "retention.bytes",
                "-1",
                "max.message.bytes",
                Integer.toString(LARGEST_MESSAGE));
    }
}
