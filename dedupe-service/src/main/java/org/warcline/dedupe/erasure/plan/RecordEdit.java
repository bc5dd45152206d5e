package org.warcline.dedupe.erasure.plan;

import java.util.List;
import org.warcline.archive.table.Original;

/** What an erasure does to one record. */
public sealed interface RecordEdit {
    /** Nothing of it stays but its ordinal. */
    record Erase() implements RecordEdit {}

    /** A revisit becomes a full record, with the payload of another, or of its segments. */
    record Fill(List<RecordPosition> source) implements RecordEdit {}

    /** A crawler's revisit that leads through another comes to refer to what that one does. */
    record Inherit(RecordPosition revisit) implements RecordEdit {}

    /** A revisit comes to refer to another original. */
    record Redirect(Original newOriginal) implements RecordEdit {}
}
