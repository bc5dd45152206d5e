package org.warcline.warc.framing;

/**
 * What a file turned out to be.
 *
 * @param format that of its first record, such as {@code WARC/1.0} or {@code ARC/1}
 * @param migrated whether records were written anew as WARC 1.1
 * @param reversible whether the records and their trailers, one after another, are the uncompressed file
 * @param uncompressedSha256 of all that could be uncompressed; for a package, of its archive files in their order
 */
public record Framing(
        Container container,
        String format,
        boolean migrated,
        boolean reversible,
        long records,
        long uncompressedSize,
        String uncompressedSha256) {}
