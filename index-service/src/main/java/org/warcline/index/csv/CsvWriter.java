package org.warcline.index.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Writes a CSV file that a spreadsheet opens rightly. It leaves its stream open. */
public final class CsvWriter implements Closeable {
    public static final String MEDIA_TYPE = "text/csv; charset=utf-8";

    private final CSVPrinter rows;

    public CsvWriter(OutputStream out, String... header) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        // Without this mark, Excel does not read the file as UTF-8.
        text.write('\uFEFF');
        this.rows = new CSVPrinter(
                text, CSVFormat.RFC4180.builder().setHeader(header).get());
    }

    /** A spreadsheet would run a text that begins like a formula, so that gets an apostrophe. */
    public void add(@Nullable Object... cells) throws IOException {
        rows.printRecord(Arrays.stream(cells)
                .map(cell -> cell instanceof String text ? text.replaceFirst("^(?=\\s*[=+\\-@])", "'") : cell)
                .toArray());
    }

    @Override
    public void close() throws IOException {
        rows.flush();
    }
}
