package org.warcline.archive.layout;

/** The folders of a collection. Their paths are relative to the collection's own folder, and have no slash at their end. */
public final class ArchiveLayout {

    /** The archive copy of each submission, with its duplicates as revisits. */
    public static final String WARCS = "warcs";

    /** Submitted files as they came, where the archive copy cannot give them back. */
    public static final String ORIGINALS = "originals";

    /** Conversion and metadata records, and annotations. */
    public static final String DERIVED = "derived";

    /** PREMIS events. */
    public static final String PROVENANCE = "provenance";

    /** A folder for each submission, with its receipt and its record tables. */
    public static final String RECEIPTS = "receipts";

    /** One numbered entry for each change to the folders above. */
    public static final String LOG = "log";

    /** Submissions that are accepted, and not yet archived. */
    public static final String INCOMING = "incoming";

    /** What belongs to this copy of the collection alone, and is never mirrored. */
    public static final String LOCAL = "local";

    /** The second copy of each log entry. */
    public static final String LOG_COPIES = LOCAL + "/log";

    /** Which log entries have been checked for ones that the first release passed over. */
    public static final String SKIPPED_LOG_ENTRIES = LOCAL + "/log-skipped";

    /** Annotation files that are stored, and not yet logged. */
    public static final String UNFINISHED_ANNOTATIONS = LOCAL + "/annotating";

    /** The files that have been submitted again, and whose repair or addition may be stored and not yet logged. */
    public static final String UNFINISHED_RESUBMISSIONS = LOCAL + "/resubmitted";
    /** Which files each withdrawal has to remove. */
    public static final String WITHDRAWALS = LOCAL + "/withdrawals";
    /** Which rounds of derivation each submission is owed, and has had. */
    public static final String DERIVATION_ROUNDS = LOCAL + "/derived";

    /** Which submissions have segments of each segmented record. */
    public static final String SEGMENTS = LOCAL + "/segments";

    /** Up to where the last derive has looked at the submissions. */
    public static final String LAST_DERIVE = DERIVATION_ROUNDS + "/last";

    /** How far an unfinished rebuild has come. */
    public static final String REBUILD_CHECKPOINTS = LOCAL + "/rebuild";

    /** What needs a person. */
    public static final String CONCERNS = LOCAL + "/failed";

    /** What an index lacks because a file was damaged. */
    public static final String INDEX_GAPS = LOCAL + "/gaps";

    /** Where a bucket keeps old versions of deleted files. */
    public static final String KEPT_VERSIONS = LOCAL + "/kept-versions";

    /** How much each erasure took away. */
    public static final String ERASURE_EXTENTS = LOCAL + "/erasures";

    /** The records that past erasures missed. */
    public static final String UNERASED = LOCAL + "/unerased";

    /** The PREMIS events of scheduled fixity checks. */
    public static final String FIXITY_EVENTS = LOCAL + "/fixity";

    /** Those of earlier checks that found a fault, which are kept for good. */
    public static final String FAILED_FIXITY_EVENTS = LOCAL + "/fixity-failed";

    /** The PREMIS events of repairs. */
    public static final String REPAIR_EVENTS = LOCAL + "/repairs";

    /** How much of each watched file has been submitted. */
    public static final String WATCHED_FILES = LOCAL + "/watched";

    /** How each file that stands for an adopted one is put together. Below this, a map has the path of its file. */
    public static final String ADOPTED_MAPS = LOCAL + "/adopted/maps";

    /** The size and the date that each location had when it was adopted, so that it need not be read again. */
    public static final String ADOPTED_LOCATIONS = LOCAL + "/adopted/locations";

    /** When each attachment first came, so that the same file makes the same submission again. */
    public static final String ATTACHED = LOCAL + "/attached";

    /** The captures in the files that crawlers are still writing. */
    public static final String LIVE = LOCAL + "/live";

    /** Since which log entry each such file has been followed. */
    public static final String FOLLOWED = LOCAL + "/followed";

    /** The offsets of the latest batch of published records, for each partition. */
    public static final String CAPTURE_BATCHES = LOCAL + "/captures";

    /** What has been harvested from each source. */
    public static final String HARVESTS = LOCAL + "/sync";

    /** The source of a mirror, and how far it has been followed. */
    public static final String MIRROR_STATE = LOCAL + "/mirror";

    /** This collection's WebSub subscription at its source. */
    public static final String OWN_SUBSCRIPTION = LOCAL + "/subscriber";

    /** The WebSub subscriptions that others have to this collection. */
    public static final String SUBSCRIPTIONS = LOCAL + "/subscriptions";

    /** How far each OutbackCDX has been fed. */
    public static final String FEED_CURSORS = LOCAL + "/feed";

    /** Up to when each OutbackCDX has been given the captures whose blocks have lapsed. */
    public static final String FEED_LAPSES = LOCAL + "/feed-lapses";

    /** The catalogue records that each erasure and each withdrawal may have deleted, by their IDs alone. */
    public static final String DELETED_ITEMS = LOCAL + "/oai-deleted";

    /** How much the scheduled fixity checks have found sound in each month. */
    public static final String FIXITY_TALLY = LOCAL + "/fixity-tally";

    /** The MD5 and SHA-1 of stored files, for WASAPI's clients. */
    public static final String LEGACY_CHECKSUMS = LOCAL + "/checksums";

    /** The results of long commands. It lies beside the collections, and not in one. */
    public static final String JOBS = ".jobs";

    /** The audit trail, with a folder for each day. It lies beside the collections too. */
    public static final String AUDIT = ".audit";

    /** Who is signed in to the console. It lies beside the collections too. */
    public static final String SESSIONS = ".sessions";

    private ArchiveLayout() {}

    public static String path(String folder, String name) {
        return folder + "/" + name;
    }

    /** Whether a path lies in a folder, or below it. */
    public static boolean isIn(String folder, String path) {
        return path.startsWith(folder) && path.startsWith("/", folder.length());
    }

    /** Whether a path is that of a file of annotations, which lie among the derived files. */
    public static boolean holdsAnnotations(String path) {
        return path.startsWith(DERIVED + "/annotations-");
    }
}
