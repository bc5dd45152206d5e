package org.warcline.archive.table;

import org.jspecify.annotations.Nullable;

/**
 * All that a record table keeps of an erased record.
 *
 * @param erasure the log entry that ordered it
 * @param sha256 of its payload, if it was a full record
 */
public record Erased(long erasure, @Nullable String sha256) {}
