package org.warcline.archive.log;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;

/**
 * What a collection's log says of who may see what.
 *
 * @param exists whether the collection does
 * @param last the entry up to which the log was read
 */
public record Rules(boolean exists, long last, CollectionSettings settings) {
    /** @param before spares it the reading if the log has not grown */
    public static Rules read(Holdings holdings, @Nullable Rules before) throws IOException {
        long last = holdings.log().last();
        if (before != null && last > 0 && last == before.last) {
            return before;
        }
        return new Rules(last > 0 || holdings.exists(), last, holdings.log().settings());
    }
}
