package org.warcline.dedupe.erasure.plan;

import org.warcline.archive.table.Original;

/** Identifies a record by its submission and its number in that, counted from 0. */
public record RecordPosition(String submission, long ordinal) {
    public static RecordPosition of(Original original) {
        return new RecordPosition(original.submission(), original.ordinal());
    }
}
