package org.warcline.index.catalog.store;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.store.Store;

/**
 * The keys of one collection in the catalogue. With an empty last argument, a method gives the prefix of its kind.
 * An arrival is what {@link SubmissionEntry#arrival} gives.
 */
public record CatalogKeys(String collection) {
    /** It is in the name of the folder, so that a release with other keys or values makes a catalogue of its own. */
    public static final int VERSION = 4;

    public String all() {
        return collection + " ";
    }

    /** A {@link CatalogProgress}. */
    public String progress() {
        return all() + "progress";
    }

    /** A {@link CollectionSummary}. */
    public String summary() {
        return all() + "summary";
    }

    /** The {@code Totals} of the submissions that were accepted on a day, and have an archive copy. */
    public String day(String date) {
        return all() + "day " + date;
    }

    /** A {@link MonthEntry}, by a name such as 2024-03. */
    public String month(String month) {
        return all() + "month " + month;
    }

    /** A {@link SubmissionEntry}. */
    public String submission(String id) {
        return all() + "submission " + id;
    }

    /** The {@code Concern} for a receipt that cannot be read whole. */
    public String unreadable(String id) {
        return all() + "unreadable " + id;
    }

    /** The ID of a submission. */
    public String byArrival(String arrival) {
        return all() + "arrival " + arrival;
    }

    /** The ID of a submission. */
    public String byName(String name, String arrival) {
        return all() + "name " + Store.nameFor(name) + " " + arrival;
    }

    /** The ID of a submission. */
    public String byState(String state, String arrival) {
        return all() + "state " + state + " " + arrival;
    }

    /** The ID of a submission whose receipt shows something that needs a person. */
    public String withConcerns(String arrival) {
        return all() + "concerns " + arrival;
    }

    /** The ID of a submission that is in incoming/. */
    public String inCustody(String id) {
        return all() + "custody " + id;
    }

    /** The ID of a submission whose receipt may change without a log entry. */
    public String unsettled(String id) {
        return all() + "unsettled " + id;
    }

    /** The ID of a submission whose receipt must be read before the catalogue is used. */
    public String stale(String id) {
        return all() + "stale " + id;
    }

    /** A {@link WarcFileEntry}. */
    public String warcFile(String place) {
        return all() + "warc " + place;
    }

    /** An {@code Annotation}, by its subject and then by its time and its place. */
    public String annotation(@Nullable String submission, @Nullable Long ordinal, String timeAndPlace) {
        return all() + "annotation " + submission + " " + ordinal + " " + timeAndPlace;
    }

    /** The {@code DiskUsage} of the log and of the files that it has. */
    public String logged() {
        return all() + "logged";
    }

    /** The last entry that names a path, and the size that the file has from then on. */
    public String size(String path) {
        return all() + "size " + path;
    }

    /** What local/ took when it was last measured. */
    public String local() {
        return all() + "local";
    }

    /** The ID of a released submission that has yet to be compared with those that share its captures. */
    public String uncompared(String place) {
        return all() + "uncompared " + place;
    }

    /** The keys that were made from a stored file, for as long as the log has it. */
    public String file(String path) {
        return all() + "file " + path;
    }

    /** A {@link LogGap}. */
    public String gap(String place) {
        return all() + "gap " + place;
    }

    /** A log entry's number and a number within that entry, so that they sort as text. */
    public static String place(long entry, long within) {
        return HexFormat.of().toHexDigits(entry) + HexFormat.of().toHexDigits((int) within);
    }
}
