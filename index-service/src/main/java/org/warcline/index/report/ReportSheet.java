package org.warcline.index.report;

import com.google.common.base.Joiner;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.warcline.api.report.Report;
import org.warcline.archive.status.Totals;
import org.warcline.index.csv.CsvWriter;

/** Writes reports as CSV. There is no row of totals, so that a column can be summed. */
public final class ReportSheet {
    private ReportSheet() {}

    public static void write(List<Report> reports, OutputStream out) throws IOException {
        try (CsvWriter sheet = new CsvWriter(
                out,
                "collection",
                "title",
                "month",
                "files",
                "captures",
                "bytes_received",
                "bytes_on_disk",
                "bytes_saved",
                "revisits",
                "damaged_places",
                "conversions",
                "failed_conversions",
                "blocks",
                "erasures",
                "withdrawals",
                "fixity_passed_files",
                "fixity_passed_bytes",
                "fixity_failed_files",
                "fixity_offline_files",
                "payloads_by_format")) {
            for (Report report : reports) {
                for (Report.Month month : report.months()) {
                    Report.Figures figures = month.figures();
                    Totals totals = figures.totals();
                    sheet.add(
                            report.collection(),
                            report.title(),
                            month.month(),
                            totals.submissions(),
                            totals.captures(),
                            totals.received(),
                            figures.onDisk(),
                            totals.saved(),
                            totals.duplicates(),
                            totals.damage(),
                            totals.conversions(),
                            totals.failedConversions(),
                            figures.takedowns().blocks(),
                            figures.takedowns().erasures(),
                            figures.takedowns().withdrawals(),
                            figures.fixity().passedFiles(),
                            figures.fixity().passedBytes(),
                            figures.fixity().failedFiles(),
                            figures.fixity().offlineFiles(),
                            Joiner.on("; ").withKeyValueSeparator(": ").join(figures.payloadsByType()));
                }
            }
        }
    }
}
