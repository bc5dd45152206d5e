package org.warcline.warc.facts;

import org.jspecify.annotations.Nullable;

/**
 * What the {@link Content} of a record does not say of the payload that a browser would find in it.
 *
 * @param sha256 set if that is another payload, as after an interim response
 * @param fragment why it is only a part of a file, unless WARC-Truncated says so
 */
public record Replayed(@Nullable String sha256, @Nullable String fragment) {}
