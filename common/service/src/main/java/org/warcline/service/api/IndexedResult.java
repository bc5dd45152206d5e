package org.warcline.service.api;

/** Whether every shard has seen the end of a submission's latest archive file. */
public record IndexedResult(boolean indexed) {}
