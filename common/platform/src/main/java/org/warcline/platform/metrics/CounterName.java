package org.warcline.platform.metrics;

import org.jspecify.annotations.Nullable;

/** What is counted. Every service exports all, from zero, so that a rate sees the first event too. */
public enum CounterName {
    SUBMISSIONS("submissions", "Files taken into custody"),
    RECEIVED_BYTES("received.bytes", "Size of the files taken into custody"),
    RECORDS("records", "Records in the files taken into custody"),
    RELEASED("released", "Submissions whose archive copy is final"),
    REVISITS("revisits", "Duplicates stored as revisits"),
    SAVED_BYTES("saved.bytes", "By how much revisits are smaller than their duplicates"),
    CONVERSIONS("conversions", "Conversion records written"),
    FIXITY_BYTES("fixity.bytes", "Size of the files read by scheduled fixity checks"),
    FIXITY_OFFLINE_FILES(
            "fixity.offline.files",
            "Files that scheduled fixity checks have skipped, because they lie in an archive tier"),
    REFUSED_REQUESTS(
            "refused.requests",
            "Requests that were refused for want of a right, for their rate, or by a block with a notice"),
    WARNINGS("warnings", "Warnings logged, most of them about work that will be tried again"),
    REFUSED("refused"),
    DAMAGED("damaged"),
    DEAD_LETTER("dead-letter"),
    SYNC("sync"),
    UNCONVERTED("unconverted");

    final String meter;
    final String help;
    final @Nullable String kind;

    CounterName(String meter, String help) {
        this.meter = meter;
        this.help = help;
        this.kind = null;
    }

    /** A kind of failure. */
    CounterName(String kind) {
        this.meter = "failures";
        this.help = "Things that need a person, by kind";
        this.kind = kind;
    }
}
