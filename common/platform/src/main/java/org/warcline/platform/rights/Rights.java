package org.warcline.platform.rights;

/** What a route names in {@code @Secured}. A route that names none is refused to everybody. */
public final class Rights {
    /** For the pages with which somebody signs in. Unlike an anonymous route, they are kept from other sites. */
    public static final String NONE = "none";

    /** To learn that a collection is there, and what its settings are. */
    public static final String DESCRIBE = "describe";

    /** Captures, the index, search, exports and landing pages. */
    public static final String READ = "read";

    public static final String SUBMIT = "submit";

    /** Receipts, and how far the pipeline has come with them. */
    public static final String READ_RECEIPTS = "read-receipts";

    /** The files of the log and the receipts, who has ordered a takedown and why, and the submitted files. */
    public static final String READ_LOG = "read-log";

    public static final String READ_STATUS = "read-status";

    /** To annotate, block and unblock, and to look at a blocked capture. */
    public static final String CURATE = "curate";

    /** The files that hold blocked records. */
    public static final String COPY = "copy";

    public static final String ADMINISTER = "administer";

    private Rights() {}
}
