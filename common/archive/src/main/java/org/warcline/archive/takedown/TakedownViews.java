package org.warcline.archive.takedown;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;

/** Keeps what one state of a collection's takedowns means for the latest viewers, since a list of blocks can have thousands. */
public final class TakedownViews {
    private static final int KEPT = 64;

    private final Takedowns stored;
    private final boolean dependOnViewer;
    private final Cache<Viewer, Takedowns> seen =
            CacheBuilder.newBuilder().maximumSize(KEPT).build();

    public TakedownViews(Takedowns stored) {
        this.stored = stored;
        this.dependOnViewer = stored.dependOnViewer();
    }

    @SuppressWarnings("ReferenceEquality") // The takedowns are the same object until there is another.
    public boolean areOf(Takedowns takedowns) {
        return stored == takedowns;
    }

    public Takedowns seenBy(Viewer viewer) {
        return dependOnViewer || viewer.passesBlocks() ? seen.asMap().computeIfAbsent(viewer, stored::seenBy) : stored;
    }
}
