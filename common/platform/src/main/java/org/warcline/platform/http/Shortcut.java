package org.warcline.platform.http;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Answers the simplest GET requests on the network thread, before routing, which would cost more than they do. */
public interface Shortcut {
    @SuppressWarnings("ArrayRecordComponent") // It is only passed on, and never compared.
    record Answer(String mediaType, byte[] body) {}

    /** What the paths that it takes begin with. */
    String prefix();

    /** Whether a collection is known to be public, without waiting to find out. */
    boolean isPublic(@Nullable String collection);

    /**
     * It must not wait. Null, or any failure, leaves the request to its route, which gives the same answer or an error.
     */
    @Nullable
    Answer answer(String path, Parameters parameters) throws IOException;
}
