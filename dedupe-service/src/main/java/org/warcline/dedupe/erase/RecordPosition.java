package org.warcline.dedupe.erase;

import org.warcline.archive.table.Original;

/** Where a record is. */
record RecordPosition(String submission, long ordinal) {
    static RecordPosition of(Original original) {
        return new RecordPosition(original.submission(), original.ordinal());
    }
}
