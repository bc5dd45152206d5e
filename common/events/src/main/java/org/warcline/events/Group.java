package org.warcline.events;

import com.google.common.base.Ascii;
import java.util.List;

/** The consumer groups, which are also the application IDs of the two topologies. */
public enum Group {
    ELECTION,
    WRITER,
    CONVERT,
    INDEX,
    SUBMISSIONS,
    CAPTURES;

    public String label() {
        return Ascii.toLowerCase(name());
    }

    public List<Channel> channels() {
        return switch (this) {
            case ELECTION -> List.of(Channel.RECORDS, Channel.HOLDERS);
            case WRITER -> List.of(Channel.VERDICTS);
            case CONVERT -> List.of(Channel.ARCHIVED);
            case INDEX -> List.of(Channel.ARCHIVED, Channel.DERIVED);
            case SUBMISSIONS -> List.of(Channel.SUBMISSIONS);
            case CAPTURES -> List.of(Channel.CAPTURES);
        };
    }
}
