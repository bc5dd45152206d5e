package org.warcline.api.takedown;

import java.util.ArrayList;
import java.util.List;
import org.warcline.api.text.HumanFormat;

/**
 * The lines in the OutbackCDX of the feed that a takedown covers and leaves there, because Warcline did not post them.
 *
 * @param examples the first of them
 */
public record UnpostedLines(long count, List<String> examples, boolean hasFeed) {
    /** Empty if there are none. */
    public List<String> warning() {
        if (count == 0) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of(
                "OutbackCDX still has %s that Warcline did not post, so a replay tool can still show %s. Delete or block %2$s there. %s:"
                        .formatted(
                                HumanFormat.count(count, "matching line"),
                                count == 1 ? "it" : "them",
                                examples.size() < count ? "The first are" : count == 1 ? "It is" : "They are")));
        examples.forEach(line -> lines.add("  " + line));
        return lines;
    }
}
