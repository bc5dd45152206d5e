package org.warcline.events.event;

import org.warcline.archive.table.Original;

/** The archive says that this record holds a payload, whatever the election's state says. */
public record HolderEvent(String collection, String dedupeKey, Original holder) implements Event {
    @Override
    public String key() {
        return collection + " " + dedupeKey;
    }
}
