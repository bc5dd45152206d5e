package org.warcline.archive.restore;

import com.google.common.base.Throwables;
import org.warcline.warc.framing.RefusedException;

/** A submitted file cannot be given back as it was asked for. That is no damage, and asking again would not help. */
public final class NotRestorableException extends RefusedException {
    private static final long serialVersionUID = 1L;

    NotRestorableException(String causeAndRemedy) {
        super(causeAndRemedy);
    }

    public static boolean caused(Throwable failure) {
        return Throwables.getCausalChain(failure).stream().anyMatch(NotRestorableException.class::isInstance);
    }
}
