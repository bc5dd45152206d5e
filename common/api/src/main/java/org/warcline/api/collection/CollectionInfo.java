package org.warcline.api.collection;

import org.jspecify.annotations.Nullable;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.status.DiskUsage;

/**
 * A collection and its settings.
 *
 * @param location where its files are; empty for a caller without a token
 * @param closed why its log cannot be read, in which case its settings are unknown and given as the defaults
 * @param onDisk every byte of it, of which {@code parts} has the details. Absent for a caller without a token, and while its catalogue is being made
 */
public record CollectionInfo(
        String name,
        String location,
        CollectionSettings settings,
        @Nullable String closed,
        @Nullable Long onDisk,
        @Nullable DiskUsage parts) {
    public CollectionInfo with(DiskUsage usage) {
        return new CollectionInfo(name, location, settings, closed, usage.total(), usage);
    }
}
