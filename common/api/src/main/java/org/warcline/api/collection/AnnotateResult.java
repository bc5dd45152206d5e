package org.warcline.api.collection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.annotation.Annotation;

/**
 * The answer to an annotate.
 *
 * @param known how many of the annotations the collection had already
 * @param warnings what was left out or may be wrong; null if there is nothing to say
 */
public record AnnotateResult(
        List<Annotation> added, long known, @Nullable List<String> warnings) {}
