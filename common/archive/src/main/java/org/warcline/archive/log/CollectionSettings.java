package org.warcline.archive.log;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.base.Strings;
import org.jspecify.annotations.Nullable;

/**
 * What a curator has said of a collection as a whole.
 *
 * @param keepOriginals whether every submitted file is kept in originals/, and not only those that have to be
 * @param derive whether new submissions get conversion and metadata records without being asked for them
 * @param open whether it can be read without a token
 */
public record CollectionSettings(
        @Nullable String title,
        @Nullable String licence,
        boolean keepOriginals,
        boolean derive,
        @JsonProperty("public") boolean open) {
    public static final CollectionSettings DEFAULT = new CollectionSettings(null, null, false, true, false);

    /** What is absent stays as it is, and an empty text is removed. */
    public record Change(
            @Nullable String title,
            @Nullable String licence,
            @Nullable Boolean keepOriginals,
            @Nullable Boolean derive,
            @JsonProperty("public") @Nullable Boolean open) {}

    public CollectionSettings with(Change change) {
        return new CollectionSettings(
                change.title == null ? title : Strings.emptyToNull(change.title.strip()),
                change.licence == null ? licence : Strings.emptyToNull(change.licence.strip()),
                requireNonNullElse(change.keepOriginals, keepOriginals),
                requireNonNullElse(change.derive, derive),
                requireNonNullElse(change.open, open));
    }
}
