package org.warcline.dedupe.erasure.plan;

import org.warcline.archive.table.Original;

/** Where a record is. */
public record RecordPosition(String submission, long ordinal) {
    public static RecordPosition of(Original original) {
        return new RecordPosition(original.submission(), original.ordinal());
    }
}
