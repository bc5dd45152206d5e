package org.warcline.api.collection;

import java.util.List;
import org.warcline.archive.annotation.Annotation;

/**
 * The answer to an annotate.
 *
 * @param known how many of the annotations the collection had already
 */
public record AnnotateResult(List<Annotation> added, long known) {}
