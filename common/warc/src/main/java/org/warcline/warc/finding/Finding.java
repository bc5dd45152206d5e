package org.warcline.warc.finding;

/** Something that is wrong with a submitted file: where, why, and what to do. */
public record Finding(String code, Severity severity, Span at, String cause, String remedy) {}
