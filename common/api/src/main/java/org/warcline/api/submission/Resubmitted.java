package org.warcline.api.submission;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file has done that the collection had already.
 *
 * @param mended the paths of the stored files that it has mended
 * @param unmended a sentence for each damaged file that it could not mend
 * @param madeExact whether it can now be restored byte for byte, which it could not before
 * @param takenIn whether it had been adopted, and is now stored in the archive
 */
public record Resubmitted(
        List<String> mended,
        List<String> unmended,
        boolean madeExact,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean takenIn) {
    /** @param besides what else it has done, if anything */
    public static Resubmitted afterTakeIn(@Nullable Resubmitted besides) {
        return besides == null
                ? new Resubmitted(List.of(), List.of(), false, true)
                : new Resubmitted(besides.mended, besides.unmended, besides.madeExact, true);
    }
}
