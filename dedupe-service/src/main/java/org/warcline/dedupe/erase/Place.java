package org.warcline.dedupe.erase;

import org.warcline.archive.table.Original;

/** Where a record is. */
record Place(String submission, long ordinal) {
    static Place of(Original original) {
        return new Place(original.submission(), original.ordinal());
    }
}
