package org.warcline.api.submission;

/** Whether every shard has seen the end of a submission's latest archive file. */
public record IndexedResult(boolean indexed) {}
