package org.warcline.convert.identify;

import java.util.List;

/**
 * What a payload's bytes say that it is.
 *
 * @param pronom its PRONOM IDs: usually one, none if no signature matches, and several if DROID cannot decide
 */
public record IdentifiedFormat(String mediaType, List<String> pronom) {
    public static final IdentifiedFormat UNKNOWN = new IdentifiedFormat("application/octet-stream", List.of());

    public boolean namesHtml() {
        return isHtml(mediaType);
    }

    static boolean isHtml(String mediaType) {
        return mediaType.equals("text/html") || mediaType.equals("application/xhtml+xml");
    }
}
