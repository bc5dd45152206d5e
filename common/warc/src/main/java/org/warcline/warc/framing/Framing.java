package org.warcline.warc.framing;

import org.jspecify.annotations.Nullable;

/**
 * What a file turned out to be.
 *
 * @param format that of its first record, such as {@code WARC/1.0} or {@code ARC/1}
 * @param migrated whether records were written anew as WARC 1.1
 * @param reversible whether the records and their trailers, one after another, are the uncompressed file
 * @param uncompressedSha256 of all that could be uncompressed; for a package, of its archive files in their order
 * @param packing what is around the container, such as {@code xz} or {@code tar}. Release 0.1.0 could not read a receipt
 *     with another container
 */
public record Framing(
        Container container,
        String format,
        boolean migrated,
        boolean reversible,
        long records,
        long uncompressedSize,
        String uncompressedSha256,
        @Nullable String packing) {
    public Framing(
            Container container,
            String format,
            boolean migrated,
            boolean reversible,
            long records,
            long uncompressedSize,
            String uncompressedSha256) {
        this(container, format, migrated, reversible, records, uncompressedSize, uncompressedSha256, null);
    }

    /** The format of the file as a whole, such as {@code WARC/1.0}, {@code WACZ} or {@code ARC/1 in tar}. */
    public String fileFormat() {
        return (container == Container.WACZ ? "WACZ" : format) + (packing == null ? "" : " in " + packing);
    }
}
