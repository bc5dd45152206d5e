package org.warcline.warc.facts;

import org.jspecify.annotations.Nullable;

/**
 * The payload of a response or resource.
 *
 * @param sha256 computed here, with chunk framing removed and Content-Encoding kept
 * @param framing {@code plain} or {@code chunked} for HTTP, or the media type of a resource
 * @param declared the text of WARC-Payload-Digest, unless it is {@code sha1:} and the index digest
 * @param bodyStart the length of the WARC header and the HTTP head
 * @param skeleton the checksum of all but the payload, if the record may become a revisit
 * @param mayBeOriginal as far as the record alone tells; others in its file can still bar it
 */
public record Content(
        String sha256,
        long size,
        String framing,
        @Nullable String declared,
        int bodyStart,
        @Nullable String skeleton,
        boolean mayBeOriginal) {
    public static final String PLAIN = "plain";
    public static final String CHUNKED = "chunked";

    /** Records with one key can stand in for each other. */
    public String dedupeKey() {
        return sha256 + " " + framing;
    }

    public boolean mayBeRevisit() {
        return skeleton != null;
    }
}
