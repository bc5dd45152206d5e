package org.warcline.events.event;

/** Says that this Kafka cluster has been filled from the archive. Its absence is what calls for a replay. */
public record StateMark(String replay, String at) implements Event {
    @Override
    public String key() {
        return "replayed";
    }
}
