package org.warcline.events.event;

import org.warcline.archive.json.Versioned;

/** What is sent on a topic, as one JSON object. */
public interface Event extends Versioned {
    /** The Kafka key. */
    String key();
}
