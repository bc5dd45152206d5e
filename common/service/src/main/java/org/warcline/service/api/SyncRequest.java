package org.warcline.service.api;

/** The body of a sync. */
public record SyncRequest(RemoteSource source, boolean mirror, boolean audit) {}
