package org.warcline.archive.status;

import org.warcline.archive.json.Versioned;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.takedown.Order;

/**
 * Something that needs a person.
 *
 * @param kind such as {@code refused} or {@code damaged}
 * @param subject the file or the source that it is about
 */
public record Concern(String kind, String subject, String cause, String at) implements Versioned {
    public static final String REFUSED = "refused";
    public static final String SYNC = "sync";
    public static final String FIXITY = "fixity";

    /** What the last run of verify found. */
    public static final String VERIFY = "verify";

    /** A submission whose way from incoming/ into warcs/ keeps failing. */
    public static final String UNARCHIVED = "unarchived";

    /** A submission whose derivation keeps failing as a whole. */
    public static final String UNDERIVED = "underived";

    /** What could not be read when the index was made again. */
    public static final String UNINDEXED = "unindexed";

    /** A watched folder, a request or a batch of captures that cannot be taken for now. */
    public static final String UNTAKEN = "untaken";

    /** An erasure that has done all that it can, and is not finished. */
    public static final String ERASURE = "erasure";

    /** An erasure that has met trouble with one file, and is still at work on others. */
    public static final String ERASING = "erasing";

    /** A bucket keeps old versions of files that were deleted on purpose. */
    public static final String VERSIONS = "versions";

    /** Several submissions can have one name. */
    public static String subjectOf(Accepted submission) {
        return subjectOf(submission.name(), submission.id());
    }

    public static String subjectOf(String name, String id) {
        return name + " (" + id.substring(0, 12) + ")";
    }

    public static String subjectOf(Order erasure) {
        return "log entry " + erasure.number();
    }
}
