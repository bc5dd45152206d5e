package org.warcline.archive.receipt;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.StoredFile;

/**
 * The final part of a receipt: this copy was shown to give the submission back, which may therefore leave incoming/.
 * Only an erasure writes another, as a revision.
 *
 * @param superseded the files that this copy replaces
 * @param erasure the log entry that ordered a revision
 * @param erased how many records have been erased in all. With any, the submitted file can no longer be restored
 */
public record Released(
        String at,
        Archived copy,
        List<StoredFile> superseded,
        @Nullable Long erasure,
        @Nullable Long erased) implements Versioned {
    public boolean hasLostRecords() {
        return erased != null && erased > 0;
    }
}
