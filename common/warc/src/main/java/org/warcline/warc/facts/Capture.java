package org.warcline.warc.facts;

import org.jspecify.annotations.Nullable;

/**
 * The index fields of a response, resource or revisit.
 *
 * @param digest in Base32: the declared SHA-1, else that of the stored body; a revisit may have none
 */
public record Capture(
        String key,
        String timestamp,
        String mime,
        @Nullable Integer status,
        @Nullable String digest) {
    public static final String REVISIT = "warc/revisit";

    public Capture withKey(String other) {
        return new Capture(other, timestamp, mime, status, digest);
    }
}
