package org.warcline.archive.log;

import static java.util.Objects.requireNonNull;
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
 * @param exact whether new submissions can be restored byte for byte. Entries that do not have it mean yes
 */
public record CollectionSettings(
        @Nullable String title,
        @Nullable String licence,
        boolean keepOriginals,
        boolean derive,
        @JsonProperty("public") boolean open,
        @Nullable Boolean exact) {
    public static final CollectionSettings DEFAULT = new CollectionSettings(null, null, false, true, false);

    public CollectionSettings {
        exact = requireNonNullElse(exact, true);
    }

    public CollectionSettings(
            @Nullable String title, @Nullable String licence, boolean keepOriginals, boolean derive, boolean open) {
        this(title, licence, keepOriginals, derive, open, true);
    }

    /** What is absent stays as it is, and an empty text is removed. */
    public record Change(
            @Nullable String title,
            @Nullable String licence,
            @Nullable Boolean keepOriginals,
            @Nullable Boolean derive,
            @JsonProperty("public") @Nullable Boolean open,
            @Nullable Boolean exact) {
        public Change(
                @Nullable String title,
                @Nullable String licence,
                @Nullable Boolean keepOriginals,
                @Nullable Boolean derive,
                @Nullable Boolean open) {
            this(title, licence, keepOriginals, derive, open, null);
        }
    }

    public boolean wantsExact() {
        return requireNonNull(exact);
    }

    /** The change that gives any collection these settings. */
    public Change asChange() {
        return new Change(Strings.nullToEmpty(title), Strings.nullToEmpty(licence), keepOriginals, derive, open, exact);
    }

    public CollectionSettings with(Change change) {
        return new CollectionSettings(
                change.title == null ? title : Strings.emptyToNull(change.title.strip()),
                change.licence == null ? licence : Strings.emptyToNull(change.licence.strip()),
                requireNonNullElse(change.keepOriginals, keepOriginals),
                requireNonNullElse(change.derive, derive),
                requireNonNullElse(change.open, open),
                requireNonNullElse(change.exact, wantsExact()));
    }
}
