package org.warcline.api.http;

/** The body of every error. */
public record ErrorReply(String message) {}
