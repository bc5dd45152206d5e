package org.warcline.platform.streaming;

import io.micronaut.http.HttpHeaders;
import java.io.IOException;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/**
 * Answers the plain cases of a busy GET route before Micronaut sees them, which saves most of their cost. All others go
 * on to the route itself. So only that refuses a request or reports a failure.
 */
public interface FastRoute {
    @SuppressWarnings("ArrayRecordComponent") // Replies are not compared.
    record Reply(String mediaType, byte[] body) {}

    /** What the paths of its requests begin with. */
    String pathStart();

    /**
     * It may wait, and must change nothing. If it gives null or throws, the request goes on to the route.
     *
     * @param target the path and the query, as they were sent
     */
    @Nullable
    Reply answer(String target, HttpHeaders headers, InetAddress peer) throws IOException;
}
