package org.warcline.api.adopt;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has become of some files, in the order of their locations.
 *
 * @param refused a line for each path that could not be looked through
 * @param skipped how many files in the folders are no web archives
 * @param next the value for {@code after}, if there are more files
 */
public record AdoptResult(
        List<File> files,
        List<String> refused,
        long skipped,
        @Nullable String next) {

    public enum Outcome {
        /** In a listing: it would be read. */
        @JsonProperty("new")
        NEW,
        @JsonProperty("adopted")
        ADOPTED,
        /** The collection has it already. */
        @JsonProperty("known")
        KNOWN,
        @JsonProperty("refused")
        REFUSED
    }

    /** @param note why it was refused, or what else a person should know */
    public record File(
            String location,
            long size,
            Outcome outcome,
            @Nullable String submission,
            @Nullable String note) {}
}
