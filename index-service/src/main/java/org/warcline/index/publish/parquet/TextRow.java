package org.warcline.index.publish.parquet;

import java.util.List;

/**
 * A row of the table of texts.
 *
 * @param first the first capture that has it
 */
record TextRow(CaptureRow first, String text, boolean isCut) {
    static final int MOST_BYTES = 4 << 20;

    static final List<Column<TextRow>> COLUMNS = List.of(
            Column.text("text_key", row -> row.first.textKey()),
            Column.text("content_languages", row -> row.first.language()),
            Column.text("content_mime_detected", row -> row.first.detail("format")),
            Column.text("title", row -> row.first.detail("title")),
            Column.text("text", TextRow::text),
            Column.flag("text_truncated", TextRow::isCut));
}
