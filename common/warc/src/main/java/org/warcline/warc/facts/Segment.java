package org.warcline.warc.facts;

import org.jspecify.annotations.Nullable;

/**
 * A part of a record that is spread over several.
 *
 * @param origin the ID of the first segment
 * @param length of this segment's block
 * @param totalLength of all the blocks; only the last segment has it
 */
public record Segment(
        String origin, long number, long length, @Nullable Long totalLength) {}
