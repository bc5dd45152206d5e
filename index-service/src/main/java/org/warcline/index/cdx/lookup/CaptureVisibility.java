package org.warcline.index.cdx.lookup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Reference;

/** Tells which records the blocks and erasures of a collection hide. It keeps the rules as they were when it was made. */
public final class CaptureVisibility {
    private final Takedowns takedowns;
    private final HiddenRecords hidden;

    CaptureVisibility(Holdings holdings) throws IOException {
        this.takedowns = holdings.rules().takedowns();
        this.hidden = new HiddenRecords(holdings, takedowns);
    }

    public Takedowns takedowns() {
        return takedowns;
    }

    /** False for a submission that is superseded, or being withdrawn. */
    public boolean lists(String submission) {
        return !takedowns.submissions().isUnlisted(submission);
    }

    public boolean hides(StoredRecord record) {
        return record.capture() != null
                && hidden.include(record.submission(), UrlAndTime.of(record.url(), record.capture()));
    }

    public boolean hides(String submission, Facts record) {
        return hidden.include(submission, record);
    }

    /** Whether the URL and the time by which a crawler's revisit names its original are hidden, with or without such a capture. */
    public boolean hidesUrlNamedBy(StoredRecord revisit) {
        Reference named = revisit.refersTo();
        return named != null
                && named.url() != null
                && takedowns.hide(UrlAndTime.of(
                        named.url(),
                        requireNonNullElse(
                                named.timestamp(),
                                requireNonNull(revisit.capture()).timestamp())));
    }
}
