package org.warcline.archive.copy;

import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.Row;
import org.warcline.warc.record.WarcDate;

/** Adds up the rows of an archive copy for its receipt. */
public final class CopyTotals {
    private long records;
    private long captures;
    private long duplicates;
    private long saved;

    public void add(Row row) {
        records++;
        if (row.facts().capture() != null) {
            captures++;
        }
        if (row.revisit() != null) {
            duplicates++;
            saved += row.revisit().saved();
        }
    }

    Archived of(int generation, StoredFile file, StoredFile table) {
        return of(generation, WarcDate.now(), file, table);
    }

    public Archived of(int generation, String at, StoredFile file, StoredFile table) {
        return new Archived(generation, at, file, table, records, captures, duplicates, saved);
    }
}
