package org.warcline.ingest.submission;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.ErasureReach;
import org.warcline.archive.takedown.Order;

/** Tells whether an upload may be another packing of a file from which an unfinished erasure takes records. */
final class PendingErasures {
    private static final int RECEIPTS_A_LOOK = 100;

    private PendingErasures() {}

    /**
     * An erasure says which files it affects as soon as it has found them. Until then any stored file may be one, so the
     * receipts are read for just that long.
     *
     * @param content the upload's uncompressed SHA-256
     */
    static boolean mayErase(Holdings holdings, List<Order> erasing, String content) throws IOException {
        Deque<String> ids = new ArrayDeque<>();
        String after = "";
        for (List<Order> unplanned = erasing; ; ) {
            List<Order> left = new ArrayList<>();
            for (Order order : unplanned) {
                Optional<ErasureReach> reach = ErasureReach.read(holdings, order.number());
                if (reach.isEmpty()) {
                    left.add(order);
                } else if (reach.get().contents().contains(content)) {
                    return true;
                }
            }
            unplanned = left;
            if (!unplanned.isEmpty() && ids.isEmpty()) {
                ids.addAll(holdings.receipts().idsAfter(after, 10 * RECEIPTS_A_LOOK));
            }
            if (unplanned.isEmpty() || ids.isEmpty()) {
                return false;
            }
            for (int read = 0; read < RECEIPTS_A_LOOK && !ids.isEmpty(); read++) {
                after = ids.remove();
                if (holdings.receipts()
                        .acceptedUnlessNew(after)
                        .filter(stored -> stored.framing().uncompressedSha256().equals(content))
                        .isPresent()) {
                    return true;
                }
            }
        }
    }
}
