package org.warcline.api.sync;

import java.util.List;

/**
 * What a sync has done, or what an audit has found.
 *
 * @param kind {@code baseline}, {@code incremental} or {@code audit}
 * @param problems the first thousand
 */
public record SyncResult(
        String kind,
        long created,
        long updated,
        long deleted,
        long unchanged,
        long problemCount,
        List<String> problems) {}
