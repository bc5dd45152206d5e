package org.warcline.api.adopt;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adopts files, lists those that would be, or records a move.
 *
 * @param paths files, folders or s3:// prefixes, as the server knows them. For a move, the one new location
 * @param checksums what some of the files must have, by their locations, such as md5: and hex digits
 * @param list whether only to list the files
 * @param after the location after which to go on, as the last result has it
 * @param movedFrom the location that the one path had until now
 */
public record AdoptRequest(
        List<String> paths,
        boolean lend,
        boolean noDerive,
        @Nullable Map<String, String> checksums,
        boolean list,
        @Nullable String after,
        @Nullable String movedFrom) {
    public static final String ADVICE =
            "Send a JSON object with the list paths, and perhaps the flags lend, noDerive and list, the object checksums, and the texts after and movedFrom.";
}
