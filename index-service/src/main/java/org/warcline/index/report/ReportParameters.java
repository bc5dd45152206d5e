package org.warcline.index.report;

import io.micronaut.core.annotation.Introspected;
import io.micronaut.http.annotation.QueryValue;
import org.jspecify.annotations.Nullable;
import org.warcline.index.cdx.store.TimestampRange;

/**
 * Which months are asked for.
 *
 * @param from only months from that of this UTC time on, such as 2024 or 2024-03
 * @param to only months up to that of this time
 * @param csv whether to give a CSV file in place of JSON
 */
@Introspected
record ReportParameters(
        @QueryValue @Nullable String from,
        @QueryValue @Nullable String to,
        @QueryValue(defaultValue = "false") boolean csv) {
    TimestampRange period() {
        return TimestampRange.parseTyped(from, to);
    }
}
