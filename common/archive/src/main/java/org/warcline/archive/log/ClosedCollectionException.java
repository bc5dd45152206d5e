package org.warcline.archive.log;

import com.google.common.base.Throwables;
import java.io.IOException;
import org.warcline.archive.Failures;

/**
 * A collection's log is damaged where it says who may see what, so nothing is read or written until it is mended. This is
 * not damage that can be passed over, and so it has no cause for {@link Failures#isDamage} to find.
 */
public final class ClosedCollectionException extends IOException {
    private static final long serialVersionUID = 1L;

    ClosedCollectionException(String why) {
        super("The collection is closed, because its log is damaged and could have held a block. " + why);
    }

    public static boolean caused(Throwable failure) {
        return Throwables.getCausalChain(failure).stream().anyMatch(ClosedCollectionException.class::isInstance);
    }
}
