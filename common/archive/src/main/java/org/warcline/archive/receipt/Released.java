package org.warcline.archive.receipt;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.framing.Container;
import org.warcline.warc.framing.Framing;

/**
 * The final part of a receipt: this copy was shown to give the submission back, which may therefore leave incoming/.
 * Only an erasure or a withdrawal writes another, as a revision.
 *
 * @param superseded the files that this copy replaces
 * @param erasure the log entry that ordered a revision
 * @param erased how many records have been erased in all. With any, the submitted file can no longer be restored
 * @param recipes what the copy lacks of the submitted bytes
 * @param original the submitted file, if it was put in originals/ only when it was submitted again
 */
public record Released(
        String at,
        Archived copy,
        List<StoredFile> superseded,
        @Nullable Long erasure,
        @Nullable Long erased,
        @Nullable StoredFile recipes,
        @Nullable StoredFile original)
        implements Versioned {
    public Released(
            String at, Archived copy, List<StoredFile> superseded, @Nullable Long erasure, @Nullable Long erased) {
        this(at, copy, superseded, erasure, erased, null, null);
    }

    public boolean hasLostRecords() {
        return erased != null && erased > 0;
    }

    Released with(ExactAddition addition) {
        return new Released(at, copy, superseded, erasure, erased, addition.recipes(), addition.original());
    }

    /** Where the submitted file itself is kept. */
    public Optional<String> originalOf(Accepted submission) {
        return hasLostRecords()
                ? Optional.empty()
                : submission.original().or(() -> Optional.ofNullable(original).map(StoredFile::path));
    }

    /** Whether the submitted bytes come out of the archive copy, with the recipes if it needs any. */
    public boolean isRebuiltExactly(Accepted submission) {
        Framing framing = submission.framing();
        return !hasLostRecords()
                && (recipes != null
                        || copy.file().sha256().equals(submission.id())
                        || (framing.reversible() && framing.container() == Container.PLAIN));
    }

    /** Whether a restore gives the submitted bytes, and not only the same content. */
    public boolean isExact(Accepted submission) {
        return isRebuiltExactly(submission) || originalOf(submission).isPresent();
    }
}
