package org.warcline.archive.store;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.util.Optional;

/** A file lies in an archive tier, and must be restored there before it can be read. That is no damage. */
public final class OfflineFileException extends IOException {
    private static final long serialVersionUID = 1L;

    /** Readers are told this too, so it names no bucket. */
    public OfflineFileException(String path) {
        super(
                "The file %s is offline in an archive tier. It can be read once the archive's operator has had it restored"
                        .formatted(path.substring(path.lastIndexOf('/') + 1)));
    }

    public static Optional<Throwable> among(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .filter(OfflineFileException.class::isInstance)
                .findFirst();
    }

    public static boolean caused(Throwable failure) {
        return among(failure).isPresent();
    }
}
