package org.warcline.index.console.reader;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.index.cdx.capture.HiddenOriginalFilter;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.http.Response;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.Octets;
import org.warcline.warc.record.WarcRecord;

/**
 * What a capture's file says of how it was crawled. Each part is null if the file does not say.
 *
 * @param header the capture's own WARC header
 */
public record CrawlDetails(
        String header,
        @Nullable String ipAddress,
        @Nullable String http,
        @Nullable String request,
        @Nullable String warcinfo) {
    private static final int LONGEST = 8000;

    /** Crawlers write a request beside its response, or nearly so. */
    private static final int NEARBY = 64;

    /** @param namesHidden whether it is a revisit whose header names a hidden capture */
    static CrawlDetails of(Holdings holdings, Located capture, boolean namesHidden, Predicate<Facts> isHidden)
            throws IOException {
        Row row = capture.row();
        try (RecordTable table =
                        new RecordTable(holdings, capture.copy().table().path());
                RecordReader reader = new RecordReader(RequestClient.scratch(holdings))) {
            Row asked = request(table, row);
            String request =
                    block(holdings, capture, asked == null || isHidden.test(asked.facts()) ? null : asked, reader);
            String warcinfo = block(holdings, capture, warcinfo(table, row), reader);
            WarcRecord record = capture.read(holdings.store(), reader);
            Header http = Response.of(record).http();
            return new CrawlDetails(
                    text((namesHidden ? HiddenOriginalFilter.withoutReferences(record) : record)
                            .header()
                            .text()),
                    record.header().first("warc-ip-address"),
                    http == null ? null : text(http.text()),
                    request,
                    warcinfo);
        }
    }

    private static @Nullable Row request(RecordTable table, Row capture) throws IOException {
        Row sameUrl = null;
        for (int step = 2; step <= 2 * NEARBY; step++) {
            long ordinal = capture.ordinal() + (step % 2 == 0 ? -step / 2 : step / 2);
            Row row = ordinal < 0 ? null : table.row(ordinal);
            if (row != null && row.facts().type().equals("request")) {
                if (names(row.facts(), capture.facts()) || names(capture.facts(), row.facts())) {
                    return row;
                }
                sameUrl = sameUrl == null
                                && step <= 3
                                && Objects.equals(
                                        row.facts().url(), capture.facts().url())
                        ? row
                        : sameUrl;
            }
        }
        return sameUrl;
    }

    private static boolean names(Facts one, Facts other) {
        return one.concurrentTo() != null
                && other.id() != null
                && one.concurrentTo().contains(other.id());
    }

    private static @Nullable Row warcinfo(RecordTable table, Row capture) throws IOException {
        String id = capture.facts().warcinfo();
        for (Row row; id != null && (row = table.next()) != null; ) {
            if (id.equals(row.facts().id())) {
                return row;
            }
        }
        return null;
    }

    private static @Nullable String block(Holdings holdings, Located capture, @Nullable Row row, RecordReader reader)
            throws IOException {
        if (row == null) {
            return null;
        }
        Bytes block =
                new Located(capture.copy(), row).read(holdings.store(), reader).block();
        return text(block.slice(0, Math.min(block.size(), LONGEST + 1)).toLatin1());
    }

    private static String text(String octets) {
        return Octets.decode(Ascii.truncate(octets, LONGEST, "...")).strip();
    }
}
