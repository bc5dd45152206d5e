package org.warcline.platform.security;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.context.ServerRequestContext;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.LogConcerns;
import org.warcline.archive.takedown.Viewer;
import org.warcline.platform.rights.Grant;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.rights.Role;

/**
 * Who has sent a request, and what they may do.
 *
 * @param points the access points that they are at
 * @param address theirs, as far as trusted proxies tell. Null if it is not known
 */
public record Caller(
        String name,
        Kind kind,
        List<Grant> grants,
        Set<String> points,
        @Nullable InetAddress address,
        Credential credential) {
    public enum Kind {
        /** They have shown nothing. An access point may still give them grants. */
        ANONYMOUS,
        /** They have shown a token that is wrong, and may do nothing at all. */
        REJECTED,
        /** A local program, where access is not restricted. */
        LOCAL,
        AUTHENTICATED
    }

    public static final Caller NOBODY =
            new Caller("anonymous", Kind.ANONYMOUS, List.of(), Set.of(), null, Credential.NONE);

    private static final String UNEXPLAINED_FAULT =
            "A fault in the archive keeps this from being shown. Please tell the archive's staff.";

    private static final String ATTRIBUTE = Caller.class.getName();

    public static Caller of(HttpRequest<?> request) {
        return request.getAttribute(ATTRIBUTE, Caller.class).orElse(NOBODY);
    }

    /** Of the request that this thread works for. In background work it is nobody. */
    public static Caller current() {
        return ServerRequestContext.currentRequest().map(Caller::of).orElse(NOBODY);
    }

    void attachTo(HttpRequest<?> request) {
        request.setAttribute(ATTRIBUTE, this);
    }

    /** @param collection or {@link Grant#ALL}, to ask for a right on every one */
    public boolean may(String right, String collection) {
        for (Grant grant : grants) {
            if (grant.gives(right, collection)) {
                return true;
            }
        }
        return false;
    }

    public boolean may(String right, Holdings holdings) {
        return may(right, holdings.name());
    }

    public boolean mayAnywhere(String right) {
        return grants.stream().anyMatch(grant -> grant.rights().contains(right));
    }

    public void require(String right, String collection) {
        if (!may(right, collection)) {
            throw refusal(right, collection);
        }
    }

    /** With 401 if signing in could help, and else with 403. */
    public HttpStatusException refusal(String right, @Nullable String collection) {
        if (kind != Kind.AUTHENTICATED) {
            return new HttpStatusException(
                    HttpStatus.UNAUTHORIZED, "The token is missing or wrong. Give it with --token or WARCLINE_TOKEN.");
        }
        String where = collection == null
                ? "some collection"
                : collection.equals(Grant.ALL) ? "every collection" : "the collection \"" + collection + "\"";
        return new HttpStatusException(
                HttpStatus.FORBIDDEN,
                name.startsWith("tokens.")
                        ? "This needs the write token."
                        : "This needs the role %s on %s, which %s does not have."
                                .formatted(Role.having(right), where, name));
    }

    /** The message of a fault names paths in the archive, which are for those who may see them in receipts too. */
    public String faultShown(String message) {
        return mayAnywhere(Rights.READ_RECEIPTS) ? message : UNEXPLAINED_FAULT;
    }

    /** The name that goes on record. Null where nobody is asked for one. */
    public @Nullable String authenticatedName() {
        return kind == Kind.LOCAL ? null : name;
    }

    public Viewer viewerAt(Instant now) {
        return new Viewer(now, points, false);
    }

    /** Whether they may read a collection's captures, by a grant or because it is public. */
    public boolean reads(Holdings holdings) throws IOException {
        return may(Rights.READ, holdings)
                || (kind != Kind.REJECTED && holdings.rules().settings().open());
    }

    /** The collections on which they have a right, and the public ones. One that is closed may be private. */
    public List<Holdings> collections(Archive archive, String right) throws IOException {
        List<Holdings> seen = new ArrayList<>();
        for (Holdings holdings : archive.collections()) {
            if ((may(right, holdings) || (LogConcerns.closure(holdings).isEmpty() && reads(holdings)))
                    && exists(holdings)) {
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
