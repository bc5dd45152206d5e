package org.warcline.archive.audit;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.WarcDate;

/**
 * Which entries of the audit trail are wanted. Null stands for any.
 *
 * @param from the start of the first timestamp, or empty; likewise {@code to}
 */
public record AuditFilter(
        @Nullable String collection,
        @Nullable String user,
        @Nullable String kind,
        String from,
        String to) {
    boolean takes(AuditEntry entry) {
        return (collection == null || collection.equals(entry.collection()))
                && (user == null || user.equals(entry.user()))
                && (kind == null || kind.equals(entry.kind()))
                && WarcDate.isWithin(WarcDate.timestamp(Instant.parse(entry.at())), from, to);
    }
}
