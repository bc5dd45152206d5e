package org.warcline.cli.client;

import java.io.IOException;
import java.util.List;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.Receipts;

/** Finds the submission that a person means. */
public final class SubmissionNames {
    private SubmissionNames() {}

    /** @param nameOrId a name, or the start of an ID */
    public static String idOf(CollectionClient collection, String nameOrId) throws IOException {
        List<Receipt> found = collection.named(nameOrId);
        String id = Accepted.typedId(nameOrId).orElse(null);
        if (found.isEmpty() && id != null) {
            found = Receipts.isId(id)
                    ? collection.find(id).stream().toList()
                    : collection.receipts().stream()
                            .filter(receipt -> receipt.accepted().hasIdFrom(id))
                            .toList();
        }
        if (found.size() != 1) {
            throw new IOException("%s: the collection has %s with this name. Give an ID from status --all."
                    .formatted(nameOrId, found.isEmpty() ? "no submission" : "several submissions"));
        }
        return found.get(0).accepted().id();
    }
}
