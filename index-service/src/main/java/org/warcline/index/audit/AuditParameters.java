package org.warcline.index.audit;

import io.micronaut.core.annotation.Introspected;
import io.micronaut.http.annotation.QueryValue;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.archive.audit.AuditEntry;
import org.warcline.archive.audit.AuditFilter;
import org.warcline.index.cdx.store.TimestampRange;

/**
 * Which entries of the audit trail are asked for.
 *
 * @param from only entries from this UTC time on, such as 2024 or 2024-03-05
 * @param to only entries up to the end of this time
 * @param user only those with this authenticated name
 * @param kind only those of one kind: change, refusal, look or session
 * @param csv whether to give a CSV file in place of JSON
 */
@Introspected
public record AuditParameters(
        @QueryValue @Nullable String from,
        @QueryValue @Nullable String to,
        @QueryValue @Nullable String user,
        @QueryValue @Nullable String kind,
        @QueryValue(defaultValue = "false") boolean csv) {
    public AuditFilter toFilter(@Nullable String collection) {
        TimestampRange period = TimestampRange.parseTyped(from, to);
        if (kind != null && !AuditEntry.KINDS.contains(kind)) {
            throw new InvalidParameterException("kind", "must be one of " + String.join(", ", AuditEntry.KINDS));
        }
        return new AuditFilter(collection, user, kind, period.from(), period.to());
    }
}
