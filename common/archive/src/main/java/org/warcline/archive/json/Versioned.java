package org.warcline.archive.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSetter;

/** A document or event that carries the version of its format, and refuses to be read from a later one. */
@JsonPropertyOrder("formatVersion")
public interface Versioned {
    int VERSION = 1;

    @JsonProperty("formatVersion")
    default int formatVersion() {
        return VERSION;
    }

    @JsonSetter("formatVersion")
    default void requireKnown(int formatVersion) {
        if (formatVersion > VERSION) {
            throw new NewerFormatException(formatVersion);
        }
    }
}
