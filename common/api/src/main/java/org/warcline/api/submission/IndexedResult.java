package org.warcline.api.submission;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether every shard has seen the end of a submission's latest archive file.
 *
 * @param supersedes the IDs of the submissions that it has superseded, if there are any
 */
public record IndexedResult(boolean indexed, @Nullable List<String> supersedes) {}
