package org.warcline.ingest.submission.repair;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.submission.Resubmitted;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.provenance.Recoveries;
import org.warcline.archive.store.StoredFile;

/** What the new submission of a known file has done, and the mark that shows such work to be unfinished. */
public final class ResubmissionNotes {
    private final Holdings holdings;
    private final String markPath;
    private final List<String> mended = new ArrayList<>();
    private final List<String> unmended = new ArrayList<>();
    private final boolean wasInterrupted;
    private boolean isMarked;
    private boolean madeExact;

    public ResubmissionNotes(Holdings holdings, String id) throws IOException {
        this.holdings = holdings;
        this.markPath = ArchiveLayout.path(ArchiveLayout.UNFINISHED_RESUBMISSIONS, id);
        this.wasInterrupted = holdings.store().exists(markPath);
        this.isMarked = wasInterrupted;
    }

    /** Whether an earlier try may have stored a file and not logged it. */
    public boolean wasInterrupted() {
        return wasInterrupted;
    }

    /** Comes before the first change. */
    public void begin() throws IOException {
        if (!isMarked) {
            holdings.store().put(markPath, new byte[0]);
            isMarked = true;
        }
    }

    public void end() throws IOException {
        if (isMarked) {
            holdings.store().delete(markPath);
        }
    }

    /** Puts a repair on record. */
    void mended(StoredFile file) throws IOException {
        Recoveries.record(holdings, file, "the file that was submitted again");
        mended.add(file.path());
    }

    void unmended(String path, String cause) {
        unmended.add("%s is damaged or missing, and this file cannot mend it: %s. Use verify --repair-from."
                .formatted(holdings.store().describe(path), Failures.withoutFullStop(cause)));
    }

    void madeExact() {
        madeExact = true;
    }

    /** Null if nothing was done, and nothing is left to do. */
    public @Nullable Resubmitted result() {
        return mended.isEmpty() && unmended.isEmpty() && !madeExact
                ? null
                : new Resubmitted(mended, unmended, madeExact, false);
    }
}
