package org.warcline.archive.receipt;

import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.Store;

/** A checksum that came with a file which the collection had already, and that its bytes had. */
public record SuppliedChecksum(
        String checksum, String at, @Nullable String source) implements Versioned {
    /** What its part of the receipt and its PREMIS event are named by. */
    public static String step(String checksum) {
        return "checksum-" + Store.nameFor(checksum).substring(0, 12);
    }
}
