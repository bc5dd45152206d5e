package org.warcline.api.takedown;

import org.jspecify.annotations.Nullable;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;

/**
 * A block, as the reply to a block or an unblock lists it.
 *
 * @param number that of its log entry, which is its ID
 * @param matches for the block that was asked for, how many captures it hides now. Absent if the index cannot say
 */
public record BlockInForce(
        long number, String at, Takedown takedown, @Nullable Long matches) {
    public static BlockInForce of(Order order, @Nullable Long matches) {
        return new BlockInForce(order.number(), order.at(), order.takedown(), matches);
    }
}
