package org.warcline.archive.takedown;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Set;

/**
 * All that decides which blocks hold for somebody.
 *
 * @param points the names of the access points that they are at
 * @param passesBlocks whether they are a curator who has asked to see what is blocked. Erasures hold even then
 */
public record Viewer(Instant now, Set<String> points, boolean passesBlocks) {
    public Viewer {
        now = now.truncatedTo(ChronoUnit.SECONDS);
    }

    /** Somebody who is at no access point. */
    public static Viewer anybodyAt(Instant now) {
        return new Viewer(now, Set.of(), false);
    }
}
