package org.warcline.events.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.warcline.archive.table.Original;

/**
 * The archive says that this record holds a payload, whatever the election's state says; or that it has been erased,
 * and holds it no longer.
 */
public record HolderEvent(
        String collection,
        String dedupeKey,
        Original holder,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean erased)
        implements Event {
    @Override
    public String key() {
        return collection + " " + dedupeKey;
    }
}
