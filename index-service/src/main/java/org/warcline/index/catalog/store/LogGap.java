package org.warcline.index.catalog.store;

/**
 * A log entry that the catalogue lacks, because it or its file of annotations is damaged.
 *
 * @param hasAnnotations whether annotations may be missing because of it
 * @param hasFiles whether stored files may be
 */
public record LogGap(long entry, String cause, boolean hasAnnotations, boolean hasFiles) {}
