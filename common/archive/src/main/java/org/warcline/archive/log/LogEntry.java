package org.warcline.archive.log;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.StoredFile;

/**
 * One change to a collection's files.
 *
 * @param step the submission and the step of its work, which is logged once however often it is tried
 * @param previous the SHA-256 of the entry before, so that a changed entry shows
 */
public record LogEntry(
        long number,
        String at,
        String step,
        List<StoredFile> added,
        List<StoredFile> removed,
        @Nullable String previous)
        implements Versioned {}
