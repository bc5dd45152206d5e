package org.warcline.index.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.audit.AuditEntry;

/** Writes entries of the audit trail as CSV. It leaves its stream open. */
public final class AuditSheet implements Closeable {
    private static final CSVFormat FORMAT = CSVFormat.RFC4180
            .builder()
            .setHeader("at", "kind", "user", "address", "collection", "request", "status", "by", "detail")
            .get();

    private final CSVPrinter rows;

    public AuditSheet(OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        // Without this mark, Excel does not read the file as UTF-8.
        text.write('\uFEFF');
        this.rows = new CSVPrinter(text, FORMAT);
    }

    public void add(AuditEntry entry) throws IOException {
        rows.printRecord(
                entry.at(),
                entry.kind(),
                cell(entry.user()),
                entry.address(),
                cell(entry.collection()),
                cell(entry.request()),
                entry.status(),
                cell(entry.by()),
                cell(entry.detail()));
    }

    /** A spreadsheet would run a text that begins like a formula. */
    private static String cell(@Nullable String text) {
        return Strings.nullToEmpty(text).replaceFirst("^(?=\\s*[=+\\-@])", "'");
    }

    @Override
    public void close() throws IOException {
        rows.flush();
    }
}
