package org.warcline.events.event;

import org.jspecify.annotations.Nullable;

/**
 * A conversion or metadata record in derived/.
 *
 * @param ordinal that of the record which it was made from
 * @param rule the rule that made a conversion
 * @param page counts from 1 where a rule made several
 */
public record DerivedRecord(
        String collection,
        String submission,
        long ordinal,

        String type,
        String id,
        @Nullable String rule,
        @Nullable Integer ruleVersion,
        @Nullable Integer page,
        String contentType,
        String file,
        long offset,
        long length)
        implements Event {
    @Override
    public String key() {
        return collection + " " + submission;
    }
}
