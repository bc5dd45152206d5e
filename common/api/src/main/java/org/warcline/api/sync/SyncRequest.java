package org.warcline.api.sync;

/** The body of a sync. */
public record SyncRequest(RemoteSource source, boolean mirror, boolean audit) {}
