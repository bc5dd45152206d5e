package org.warcline.archive.table;

import org.warcline.warc.revisit.Undo;

/**
 * How a revisit of ours stands in for a duplicate.
 *
 * @param saved by how many bytes the revisit's member is shorter than the duplicate's was
 */
public record Replacement(Original original, Undo undo, long saved) {}
