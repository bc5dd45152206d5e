package org.warcline.warc.facts;

import org.jspecify.annotations.Nullable;

/**
 * What a crawler's revisit says of its original. Any part may be missing.
 *
 * @param notModified whether the server said 304, in which case the digest says nothing of the original
 * @param timestamp WARC-Refers-To-Date in 14 digits
 */
public record Reference(
        boolean notModified,
        @Nullable String id,
        @Nullable String url,
        @Nullable String timestamp,
        @Nullable String digest) {}
