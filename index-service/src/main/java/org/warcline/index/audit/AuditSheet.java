package org.warcline.index.audit;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.warcline.archive.audit.AuditEntry;
import org.warcline.index.csv.CsvWriter;

/** Writes entries of the audit trail as CSV. It leaves its stream open. */
public final class AuditSheet implements Closeable {
    private final CsvWriter rows;

    public AuditSheet(OutputStream out) throws IOException {
        this.rows =
                new CsvWriter(out, "at", "kind", "user", "address", "collection", "request", "status", "by", "detail");
    }

    public void add(AuditEntry entry) throws IOException {
        rows.add(
                entry.at(),
                entry.kind(),
                entry.user(),
                entry.address(),
                entry.collection(),
                entry.request(),
                entry.status(),
                entry.by(),
                entry.detail());
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }
}
