package org.warcline.api.takedown;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of a list of patterns to block.
 *
 * @param known how many of them were in force already, or were in the list twice
 * @param unmatched those that match no capture now. Absent if the index cannot say
 * @param inForce how many blocks the collection has in all
 */
public record BlockListResult(
        long added, long known, @Nullable List<String> unmatched, long inForce) {
    /** The result of this part of a list and the next. */
    public BlockListResult followedBy(BlockListResult next) {
        return new BlockListResult(
                added + next.added,
                known + next.known,
                unmatched == null || next.unmatched == null
                        ? null
                        : Stream.concat(unmatched.stream(), next.unmatched.stream())
                                .toList(),
                next.inForce);
    }
}
