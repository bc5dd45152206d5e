package org.warcline.archive.takedown;

import java.util.Optional;
import org.warcline.archive.store.Store;
import org.warcline.archive.table.Row;
import org.warcline.warc.facts.Facts;

/**
 * Tells a copy of a file from a later crawl by hashes that show neither URL nor content. Each trace is a line of text, so
 * that those of a withdrawn file can outlast its record table.
 */
public final class RecordTraces {
    /** Begins the trace of an erased record, which is the SHA-256 of its payload. */
    public static final String ERASED = "erased ";
    /** Begins that of a warcinfo record, which all files of a crawl may share. */
    public static final String WARCINFO = "warcinfo ";
    /** Begins that of any other record. */
    public static final String RECORD = "record ";

    private RecordTraces() {}

    /** Empty for an erased record that had no payload. */
    public static Optional<String> of(Row row) {
        if (row.erased() != null) {
            return Optional.ofNullable(row.erased().sha256()).map(sha256 -> ERASED + sha256);
        }
        Facts facts = row.facts();
        return Optional.of((facts.type().equals("warcinfo") ? WARCINFO : RECORD)
                + Store.nameFor(facts.id() + " " + facts.date() + " " + facts.url()));
    }
}
