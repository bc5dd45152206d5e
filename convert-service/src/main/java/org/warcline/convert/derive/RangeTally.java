package org.warcline.convert.derive;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.FormatCount;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.convert.metadata.PayloadDescription;
import org.warcline.events.announce.Announcements;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;

/** Reads the derived files of one range, and keeps count of what they say of each payload. */
final class RangeTally {
    private final DerivationRound round;
    private final Holdings holdings;
    private final Map<Long, PayloadHistory> histories = new HashMap<>();
    private final List<StoredFile> files = new ArrayList<>();
    private final SortedMap<Long, PayloadDescription.Failure> failed = new TreeMap<>();
    private long metadata;
    private long conversions;
    private long failures;

    RangeTally(DerivationRound round) {
        this.round = round;
        this.holdings = round.holdings();
    }

    /** Null if no file that was read describes the payload. */
    @Nullable
    PayloadHistory history(long ordinal) {
        return histories.get(ordinal);
    }

    /** Takes note of what a stored file holds, and announces it unless that has been done. */
    MigrationEvents read(StoredFile file, @Nullable Announcements announcements) throws IOException {
        files.add(file);
        MigrationEvents migrations = new MigrationEvents();
        Announcements.Reader reader = (derived, record) -> {
            if (!derived.isConversion()) {
                PayloadDescription description =
                        Json.MAPPER.readValue(record.block().stream(), PayloadDescription.class);
                if (derived.supersedes() || !histories.containsKey(derived.ordinal())) {
                    begin(derived.ordinal(), description, record);
                }
                note(derived.ordinal(), description);
                migrations.add(description, record.target());
            }
        };
        if (announcements == null) {
            Announcements.read(holdings, round.submission(), file.path(), reader);
        } else {
            announcements.derived(holdings, round.submission(), file.path(), reader);
        }
        return migrations;
    }

    private void begin(long ordinal, PayloadDescription description, WarcRecord metadata) throws IOException {
        String charset = round.rechecks()
                ? Json.MAPPER
                        .readTree(metadata.block().stream())
                        .path("charset")
                        .textValue()
                : null;
        PayloadHistory superseded = histories.put(ordinal, new PayloadHistory(description).readIn(charset));
        failures -= superseded == null ? 0 : superseded.failures();
        failed.remove(ordinal);
    }

    private void note(long ordinal, PayloadDescription description) {
        requireNonNull(histories.get(ordinal)).add(description);
        metadata++;
        conversions += description.conversions().size();
        failures += description.failures().size();
        if (!description.failures().isEmpty()) {
            failed.put(ordinal, description.failures().get(0));
        } else if (!description.conversions().isEmpty()) {
            failed.remove(ordinal);
        }
    }

    Derived summary() throws IOException {
        List<Derived.Failed> listed = new ArrayList<>();
        try (RecordTable table =
                RecordTable.recent(holdings, round.copy().table().path())) {
            for (Map.Entry<Long, PayloadDescription.Failure> one :
                    Iterables.limit(failed.entrySet(), Derived.LISTED_FAILURES)) {
                Row row = requireNonNull(table.row(one.getKey()));
                listed.add(new Derived.Failed(
                        Ascii.truncate(String.valueOf(row.facts().url()), 500, "..."),
                        row.offset(),
                        one.getValue().by().rule(),
                        one.getValue().cause()));
            }
        }
        return new Derived(
                round.number(),
                round.policy().version(),
                WarcDate.of(round.clock().instant()),
                metadata,
                conversions,
                failures,
                listed,
                FormatCount.profile(histories.values().stream().map(PayloadHistory::count)),
                files);
    }
}
