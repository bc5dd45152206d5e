package org.warcline.index.publish.export;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import java.io.IOException;
import org.warcline.archive.copy.Located;
import org.warcline.archive.table.Row;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.url.Companion;

/** Decides which captures are in the list of pages of a WACZ. */
final class ExportedPages {
    private ExportedPages() {}

    /**
     * Whether a response, a resource or a revisit replays as an HTML page.
     *
     * @param description the metadata of its payload, which has the format if the capture names no type
     */
    static boolean isPage(CdxIndex index, StoredRecord record, Row row, JsonNode description) throws IOException {
        Capture own = requireNonNull(record.capture());
        StoredRecord full = new RevisitResolver(index).replayed(record).orElse(null);
        if (full == null || Companion.pageKey(record.url(), own.key()) != null) {
            return false;
        }
        Capture lent = requireNonNull(full.capture());
        Integer status = own.status() == null || own.status() == 304 ? lent.status() : own.status();
        String type = !full.isOurRevisit()
                ? lent.mime()
                : requireNonNull((full.isSameAs(record)
                                        ? row
                                        : Located.find(index.holdings(), full.submission(), full.ordinal())
                                                .row())
                                .facts()
                                .capture())
                        .mime();
        boolean isUnnamed = type.equals("unk") || (status == null && type.equals("application/octet-stream"));
        return (status == null || status == 200 || (status == 206 && full.fragment() == null))
                && Ascii.toLowerCase(isUnnamed ? description.path("format").asText() : type)
                        .contains("html");
    }
}
