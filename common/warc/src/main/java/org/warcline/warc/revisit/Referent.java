package org.warcline.warc.revisit;

/**
 * What a revisit says of its original, spelt as the original has it.
 *
 * @param digest the text of WARC-Payload-Digest, by which pywb finds the original
 */
public record Referent(String id, String url, String date, String digest) {}
