package org.warcline.platform.metrics;

/** What is measured now and then. Each is exported once it has been. */
public enum GaugeName {
    LAG_EVENTS("Events that a consumer group has yet to finish"),
    LAG_SECONDS("For how long the oldest of those has been seen waiting"),
    LAG_ENTRIES("Log entries that search or the feed has yet to take in"),
    BACKLOG_SUBMISSIONS("Submissions in incoming/"),
    BACKLOG_SECONDS("Age of the oldest submission in incoming/"),
    DISK_BYTES("What a collection takes in the archive, by part: records, originals, derived and bookkeeping"),
    CONCERNS(
            "What status --failed lists for a collection, apart from damaged files, failed conversions and kept versions"),
    FREE_BYTES("Room on the disk that uploads are written to"),
    FIXITY_FAILED_FILES("Stored files that have failed their last fixity check"),
    FIXITY_OVERDUE_SECONDS("By how much the oldest fixity check is past its time"),
    WATCHED_FILES("Files in the watched folders: taken, waiting, or skipped as no web archives");

    final String help;

    GaugeName(String help) {
        this.help = help;
    }
}
