package org.warcline.api.takedown;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a withdrawal does.
 *
 * @param order the number of the log entry that ordered it. Absent in a preview
 * @param movedAs its ID in the collection that it is moved to. That is another if only its content could be restored
 * @param relisted the names and IDs of the files that it had superseded, which are listed again
 * @param notes what else a person should know
 */
public record WithdrawResult(
        @Nullable Long order,
        String submission,
        String name,
        long size,
        @Nullable String movedTo,
        @Nullable String movedAs,
        List<String> relisted,
        List<String> notes) {}
