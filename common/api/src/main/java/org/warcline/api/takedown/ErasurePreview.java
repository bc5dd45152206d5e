package org.warcline.api.takedown;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an erasure takes away, and what depends on that.
 *
 * @param erasure its log entry, if it was confirmed
 * @param records the captures, with their requests, metadata and continuations
 * @param examples the first captures, each as its time and URL
 * @param dependents the other captures that need an erased payload, and keep it
 * @param submissions the names of those that can no longer be restored
 * @param originals the files in originals/ that are deleted whole
 * @param unpurged where copies may remain
 */
public record ErasurePreview(
        @Nullable Long erasure,
        long captures,
        long records,
        List<String> examples,
        long dependents,
        List<String> submissions,
        List<String> originals,
        List<String> unpurged) {}
