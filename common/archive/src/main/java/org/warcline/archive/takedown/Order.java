package org.warcline.archive.takedown;

/** A takedown, with the number and the time of its log entry. */
public record Order(long number, String at, Takedown takedown) {}
