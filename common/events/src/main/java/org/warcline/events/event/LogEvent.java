package org.warcline.events.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Says that a collection has changed, and leaves it to the reader to look in the archive. So it names no URL.
 *
 * @param kind one of the constants
 * @param number that of the log entry
 * @param rules whether the entry is a takedown or a change of settings, or may be
 * @param submission the one whose work has changed, if it is one's
 */
public record LogEvent(
        String collection,
        String kind,
        @Nullable Long number,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean rules,
        @Nullable String submission)
        implements Event {
    /** A log entry has been stored. */
    public static final String ENTRY = "entry";

    /** What readers may be given is about to change. */
    public static final String INTENT = "intent";

    /** Something has changed which the log does not record. */
    public static final String WORK = "work";

    public static LogEvent entry(String collection, long number, boolean changesRules) {
        return new LogEvent(collection, ENTRY, number, changesRules, null);
    }

    public static LogEvent intent(String collection) {
        return new LogEvent(collection, INTENT, null, true, null);
    }

    public static LogEvent work(String collection, @Nullable String submission) {
        return new LogEvent(collection, WORK, null, false, submission);
    }

    @Override
    public String key() {
        return collection;
    }
}
