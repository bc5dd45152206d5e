package org.warcline.index.publish.export;

import io.micronaut.core.annotation.Introspected;
import io.micronaut.http.annotation.QueryValue;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.export.ExportFormat;
import org.warcline.platform.text.TypedLists;

/**
 * The conditions of an export.
 *
 * @param url URLs and patterns
 * @param from only captures from this time on, such as 2024 or 2024-03-05
 * @param to only captures up to the end of this time
 * @param type media types as the server gave them
 * @param q words and phrases that a capture's text must have
 * @param format the kind of file to write
 * @param encoding the encoding of a list of URLs in the body, such as windows-1251; without it, the encoding is guessed
 */
@Introspected
record ExportParameters(
        @QueryValue List<String> url,
        @QueryValue @Nullable String from,
        @QueryValue @Nullable String to,
        @QueryValue List<String> type,
        @QueryValue @Nullable String q,
        @QueryValue(defaultValue = "warc") ExportFormat format,
        @QueryValue @Nullable String encoding) {

    /** A parameter may have several URLs, one on each line. */
    List<String> patterns() {
        return TypedLists.urls(String.join("\n", url));
    }
}
