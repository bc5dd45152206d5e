package org.warcline.archive.adopted;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.store.StoredFile;

/**
 * What a log entry says of adopted files: that one is adopted, that some have moved, or that one is now stored in the
 * archive.
 *
 * @param location of the file, or for a move the new location of a file or a folder
 * @param movedFrom its location until then
 * @param takenIn the files of the collection that were put together from it, and are now stored
 */
public record AdoptionNote(
        String location,
        @Nullable String sha256,
        @Nullable Boolean lent,
        @Nullable String movedFrom,
        @Nullable List<StoredFile> takenIn) {

    /** Where a file is after this move. */
    public String move(String before) {
        return replaceStart(before, requireNonNull(movedFrom), location);
    }

    /** Where it was before this move, if the move has brought it here. */
    public String moveBack(String after) {
        return replaceStart(after, location, requireNonNull(movedFrom));
    }

    private static String replaceStart(String location, String start, String other) {
        return (location + "/").startsWith(start + "/") ? other + location.substring(start.length()) : location;
    }
}
