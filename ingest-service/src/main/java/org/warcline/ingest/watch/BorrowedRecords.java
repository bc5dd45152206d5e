package org.warcline.ingest.watch;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.RecordTable;

/** Tells whether an archive copy needs a file that somebody else controls. Each table is read once. */
final class BorrowedRecords {
    private final Holdings holdings;

    /** By the path of a copy, the adopted submissions in which its revisits have originals. */
    private final Cache<String, Set<String>> lenders =
            CacheBuilder.newBuilder().maximumSize(100_000).build();

    BorrowedRecords(Holdings holdings) {
        this.holdings = holdings;
    }

    boolean dependsOnAdoptedFile(Archived copy) throws IOException {
        if (holdings.adopted().isOutside(copy.file().path())) {
            return true;
        }
        for (String lender : copy.duplicates() == 0 ? Set.<String>of() : lendersOf(copy)) {
            Archived lent = holdings.receipts().latestCopy(lender).orElse(null);
            if (lent == null || holdings.adopted().isOutside(lent.file().path())) {
                return true;
            }
        }
        return false;
    }

    private Set<String> lendersOf(Archived copy) throws IOException {
        Set<String> known = lenders.getIfPresent(copy.file().path());
        if (known != null) {
            return known;
        }
        Set<String> all = new HashSet<>();
        RecordTable.each(
                holdings,
                copy,
                row -> Optional.ofNullable(row.revisit())
                        .ifPresent(revisit -> all.add(revisit.original().submission())));
        Set<String> adopted = new HashSet<>();
        for (String id : all) {
            holdings.receipts()
                    .accepted(id)
                    .filter(other -> other.adoption() != null)
                    .ifPresent(other -> adopted.add(id));
        }
        lenders.put(copy.file().path(), adopted);
        return adopted;
    }
}
