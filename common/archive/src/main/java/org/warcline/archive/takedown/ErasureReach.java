package org.warcline.archive.takedown;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;

/**
 * Which submissions an erasure affects. It is stored before the first of them is written again, because they cannot be
 * found by their records afterwards.
 *
 * @param submissions the IDs of all that it reads or changes
 * @param contents the uncompressed SHA-256 of those that lose records
 */
public record ErasureReach(Set<String> submissions, Set<String> contents) implements Versioned {
    private static String path(long order) {
        return ArchiveLayout.ERASURE_EXTENTS + "/reach-" + order + ".json";
    }

    /** Empty also if it is damaged, since it only saves reading every receipt. */
    public static Optional<ErasureReach> read(Holdings holdings, long order) throws IOException {
        return Json.readUnlessDamaged(holdings.store(), path(order), ErasureReach.class);
    }

    /** Does nothing if this erasure has one already. */
    public void store(Holdings holdings, long order) throws IOException {
        holdings.store().put(path(order), Json.document(this));
    }
}
