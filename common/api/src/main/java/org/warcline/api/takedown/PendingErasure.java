package org.warcline.api.takedown;

import org.jspecify.annotations.Nullable;
import org.warcline.archive.takedown.Takedown;

/**
 * An erasure that is not finished, with the number and the time of its log entry.
 *
 * @param cause why it cannot go on, once it has done all that it can
 */
public record PendingErasure(
        long number, String at, Takedown takedown, @Nullable String cause) {}
