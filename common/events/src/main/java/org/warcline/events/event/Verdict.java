package org.warcline.events.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.table.Original;

/**
 * What is to become of a record.
 *
 * @param settlesFrom the records from this ordinal up to it are no candidates, and stay whole
 * @param original if it is to be a revisit; absent if it stays whole
 */
public record Verdict(
        String collection,
        String submission,
        long ordinal,
        long settlesFrom,
        long records,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean barred,
        @Nullable Original original)
        implements Event {
    @Override
    public String key() {
        return collection + " " + submission;
    }
}
