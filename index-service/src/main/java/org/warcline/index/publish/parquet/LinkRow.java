package org.warcline.index.publish.parquet;

import java.util.List;

/** A row of the table of links: what one capture of a page links to or embeds. */
record LinkRow(CaptureRow source, String target, UrlParts targetParts) {
    static final List<Column<LinkRow>> COLUMNS = List.of(
            Column.text("capture_id", row -> row.source.id()),
            Column.text("url", row -> row.source.record().url()),
            Column.text("url_host_name", row -> row.source.url().host()),
            Column.time("fetch_time", row -> row.source.record().instant()),
            Column.text("link_url", LinkRow::target),
            Column.text("link_host_name", row -> row.targetParts.host()));
}
