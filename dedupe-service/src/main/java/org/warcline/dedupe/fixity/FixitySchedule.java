package org.warcline.dedupe.fixity;

import com.google.common.base.Strings;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Log;
import org.warcline.warc.record.WarcDate;

/**
 * Says which files are checked next. Files are checked in runs of 100 log entries. Each check leaves a file that is
 * named after its run and its time, so the schedule outlasts a restart.
 */
record FixitySchedule(Holdings holdings) {
    static final int ENTRIES_PER_RUN = 100;

    private static final String FOLDER = ArchiveLayout.FIXITY_EVENTS;
    private static final Pattern CHECK = Pattern.compile("(\\d{12})-(\\d{14})\\.warc\\.gz");

    /** @param checked when the run was last checked, or else when its first entry was written */
    record Run(Holdings holdings, long first, Instant checked) {
        /** What the names of its checks begin with. */
        String nameStart() {
            return Strings.padStart(Long.toString(first), 12, '0') + "-";
        }

        String recordPath(Instant now) {
            return FOLDER + "/" + nameStart() + WarcDate.timestamp(now) + ".warc.gz";
        }
    }

    /** The run that has gone longest without a check. */
    Optional<Run> oldest(Instant now) throws IOException {
        Map<Long, Instant> checks = new HashMap<>();
        for (String name : holdings.store().list(FOLDER)) {
            Matcher check = CHECK.matcher(name);
            // A check dated in the future, by a wrong clock, would put off the next one until then.
            if (check.matches() && check.group(2).compareTo(WarcDate.timestamp(now.plus(Duration.ofDays(1)))) < 0) {
                checks.put(
                        Long.parseLong(check.group(1)),
                        WarcDate.instant(check.group(2)).orElseThrow());
            }
        }
        long unchecked = LongStream.iterate(1, first -> first + ENTRIES_PER_RUN)
                .filter(first -> !checks.containsKey(first))
                .findFirst()
                .orElseThrow();
        if (unchecked <= holdings.log().last()) {
            checks.put(
                    unchecked,
                    holdings.store().exists(Log.path(unchecked))
                            ? holdings.store().modified(Log.path(unchecked))
                            : Instant.EPOCH);
        }
        return checks.entrySet().stream()
                .map(check -> new Run(holdings, check.getKey(), check.getValue()))
                .min(Comparator.comparing(Run::checked).thenComparing(Run::first));
    }
}
