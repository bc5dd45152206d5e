package org.warcline.platform.security;

import io.micronaut.http.HttpRequest;
import io.micronaut.security.authentication.Authentication;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.warcline.api.sync.RemoteSource;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.LogConcerns;

/** What a request has shown that it may do. Each includes those before it. */
public enum AccessLevel {
    /** No token: it sees the public collections, without their receipts. */
    PUBLIC,
    READ,
    /** It reads the files that hold blocked records too. */
    MIRROR,
    /** A local program, where no tokens are set. */
    LOCAL,
    WRITE;

    public static AccessLevel of(HttpRequest<?> request) {
        return request.getUserPrincipal(Authentication.class)
                .map(caller -> valueOf(caller.getName()))
                .orElse(PUBLIC);
    }

    Authentication toAuthentication() {
        return Authentication.build(
                name(), includes(LOCAL) ? List.of(Roles.READER, Roles.WRITER) : List.of(Roles.READER));
    }

    /** A replay tool is a local program too, so where there are no tokens a mirror must say that it is one. */
    public static boolean seesBlocked(HttpRequest<?> request) {
        return of(request).seesBlockedRecords()
                || (of(request) == LOCAL && request.getHeaders().contains(RemoteSource.MIRROR_HEADER));
    }

    public boolean seesBlockedRecords() {
        return this == MIRROR || this == WRITE;
    }

    public boolean includes(AccessLevel other) {
        return compareTo(other) >= 0;
    }

    public boolean sees(Holdings holdings) throws IOException {
        return this != PUBLIC || holdings.rules().settings().open();
    }

    /** The public sees none that is closed, because that may be private. */
    public List<Holdings> collections(Archive archive) throws IOException {
        List<Holdings> seen = new ArrayList<>();
        for (Holdings holdings : archive.collections()) {
            if ((this != PUBLIC || LogConcerns.closure(holdings).isEmpty()) && sees(holdings) && exists(holdings)) {
                seen.add(holdings);
            }
        }
        return seen;
    }

    private static boolean exists(Holdings holdings) throws IOException {
        return holdings.exists()
                && (LogConcerns.closure(holdings).isPresent()
                        || !holdings.rules().takedowns().submissions().isCollectionDeleted());
    }
}
