package org.warcline.events;

import java.util.List;

/** The consumer groups, which are also the application IDs of the two topologies. */
public enum Group {
    ELECTION("warcline.election"),
    WRITER("warcline.writer"),
    CONVERT("warcline.convert"),
    INDEX("warcline.index");

    private final String id;

    Group(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    public List<String> topics() {
        return switch (this) {
            case ELECTION -> List.of(Topic.RECORDS.name(), Topic.HOLDERS.name());
            case WRITER -> List.of(Topic.VERDICTS.name());
            case CONVERT -> List.of(Topic.ARCHIVED.name());
            case INDEX -> List.of(Topic.ARCHIVED.name(), Topic.DERIVED.name());
        };
    }
}
