package org.warcline.dedupe.rebuild;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Register;

/**
 * How far the rebuild of a collection has come. It goes through the submissions in the order of their IDs.
 *
 * @param conditions what must be as it was for the events that have been sent to count
 * @param after the last ID that it has dealt with
 * @param unfinished the IDs up to that one which must be sent again, and are not counted yet
 */
public record RebuildCheckpoint(
        String rebuild, String conditions, String at, String after, long files, long records, List<String> unfinished)
        implements Versioned {
    /** The files may have been changed by hand since an older one. */
    private static final Duration RESUMED_WITHIN = Duration.ofDays(1);

    /** @param isFill whether it fills a new Kafka cluster, and does not replace what the index has */
    static Register<RebuildCheckpoint> register(Holdings holdings, boolean isFill) {
        return new Register<>(
                holdings.store()
                        .under(ArchiveLayout.path(ArchiveLayout.REBUILD_CHECKPOINTS, isFill ? "fill" : "command")),
                RebuildCheckpoint.class);
    }

    /** Empty also if it is damaged, since the rebuild can begin again. */
    public static Optional<RebuildCheckpoint> read(Holdings holdings, boolean isFill) throws IOException {
        try {
            return register(holdings, isFill).value();
        } catch (IOException e) {
            if (Failures.isDamage(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    static RebuildCheckpoint start(String rebuild, String conditions, Instant now) {
        return new RebuildCheckpoint(rebuild, conditions, now.toString(), "", 0, 0, List.of());
    }

    boolean canResume(String presentConditions, Instant now) {
        return conditions.equals(presentConditions)
                && Instant.parse(at).plus(RESUMED_WITHIN).isAfter(now);
    }

    /** IDs are hashes, so the last one tells what share of them is done. */
    public String progress() {
        return "%s sent, about %d%%"
                .formatted(
                        HumanFormat.count(files, "archive file"),
                        after.isEmpty() ? 0 : HexFormat.fromHexDigits(after, 0, 4) * 100 / 0x10000);
    }
}
