package org.warcline.service.api;

/** The body of a sync. */
public record SyncAsked(Remote source, boolean mirror, boolean audit) {}
