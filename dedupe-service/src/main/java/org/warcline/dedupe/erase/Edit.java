package org.warcline.dedupe.erase;

import org.warcline.archive.table.Original;

/** What an erasure does to one record. */
sealed interface Edit {
    /** Nothing of it stays but its ordinal. */
    record Erase() implements Edit {}

    /** A revisit becomes a full record, with the payload of another. */
    record Fill(Place source) implements Edit {}

    /** A revisit comes to refer to another original. */
    record Redirect(Original heir) implements Edit {}
}
