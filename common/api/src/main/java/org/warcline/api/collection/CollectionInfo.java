package org.warcline.api.collection;

import org.jspecify.annotations.Nullable;
import org.warcline.archive.log.CollectionSettings;

/**
 * A collection and its settings.
 *
 * @param location where its files are; empty for a caller without a token
 * @param closed why its log cannot be read, in which case its settings are unknown and given as the defaults
 */
public record CollectionInfo(
        String name,
        String location,
        CollectionSettings settings,
        @Nullable String closed) {}
