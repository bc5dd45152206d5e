package org.warcline.api.submission;

import java.util.List;

/**
 * What a file has done that the collection had already.
 *
 * @param mended the paths of the stored files that it has mended
 * @param unmended a sentence for each damaged file that it could not mend
 * @param madeExact whether it can now be restored byte for byte, which it could not before
 */
public record Resubmitted(List<String> mended, List<String> unmended, boolean madeExact) {}
