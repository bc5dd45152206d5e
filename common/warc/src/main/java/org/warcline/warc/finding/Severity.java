package org.warcline.warc.finding;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How much a finding matters. */
public enum Severity {
    /** Unusual, and harmless. */
    @JsonProperty("note")
    NOTE,
    /** Something that the file says is untrue, but all of its records are stored as they came. */
    @JsonProperty("warning")
    WARNING,
    /** Some bytes could not be stored as the records that they were meant to be. */
    @JsonProperty("damage")
    DAMAGE
}
