package org.warcline.dedupe.erasure;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.Released;

/**
 * Reads only those parts of the receipts that an erasure needs, so that damage in another part does not stop it. A
 * needed part that is missing is an error, since its submission may have records to erase.
 */
record ErasureReceipts(Holdings holdings) {
    /** For a preview, which has no log entry. */
    static final long NOT_ORDERED = Long.MAX_VALUE;

    /** The submissions with an archive copy that were accepted before a log entry, in their order of arrival. */
    List<Receipt> before(long order, Collection<String> ids) throws IOException {
        List<Receipt> found = new ArrayList<>();
        for (String id : ids) {
            read(id, order).ifPresent(found::add);
        }
        found.sort(Receipt.BY_ARRIVAL);
        return found;
    }

    private Optional<Receipt> read(String id, long order) throws IOException {
        Receipts receipts = holdings.receipts();
        Accepted accepted = receipts.accepted(id).orElse(null);
        if (accepted == null) {
            // It may have been accepted and archived between the first two looks.
            if (receipts.latestCopy(id).isPresent() && receipts.accepted(id).isEmpty()) {
                throw missing(Receipts.acceptedPath(id));
            }
            return Optional.empty();
        }
        if (accepted.logFrom() >= order) {
            return Optional.empty();
        }
        // A submission leaves incoming/ only after its release, so incoming/ is checked first.
        boolean isIncoming = holdings.store().exists(accepted.inCustody().table());
        Released released = receipts.released(id).orElse(null);
        Optional<Archived> copy = released == null ? receipts.latestCopy(id) : Optional.of(released.copy());
        if (released == null && copy.isPresent() && !isIncoming) {
            throw missing(Receipts.releasedPath(id));
        }
        return copy.map(archived -> new Receipt(accepted, List.of(), archived, released, 0, null, isIncoming));
    }

    private NoSuchFileException missing(String path) {
        return new NoSuchFileException(holdings.store().describe(path));
    }
}
