package org.warcline.archive.receipt;

import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.StoredFile;

/**
 * One generation of a submission's archive copy.
 *
 * @param captures how many index lines it gives
 * @param duplicates how many records became revisits
 * @param saved by how many bytes that made the file shorter
 */
public record Archived(
        int generation,
        String at,
        StoredFile file,
        StoredFile table,
        long records,
        long captures,
        long duplicates,
        long saved)
        implements Versioned {
    public Archived withTable(StoredFile other) {
        return new Archived(generation, at, file, other, records, captures, duplicates, saved);
    }
}
