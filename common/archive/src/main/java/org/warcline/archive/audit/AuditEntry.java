package org.warcline.archive.audit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that somebody did or tried.
 *
 * @param kind {@link #CHANGE}, {@link #REFUSAL}, {@link #LOOK} or {@link #SESSION}
 * @param user the authenticated name
 * @param request the method and the path
 * @param status that of the reply. A change without one was begun, and its service stopped before the end
 * @param by the name that came with the request, which nobody has checked
 * @param detail what else was asked for, or why it was refused
 */
public record AuditEntry(
        String at,
        String kind,
        String user,
        String address,
        @Nullable String collection,
        String request,
        @Nullable Integer status,
        @Nullable String by,
        @Nullable String detail) {
    public static final String CHANGE = "change";
    public static final String REFUSAL = "refusal";

    /** At a blocked capture, or at the reason why it is blocked. */
    public static final String LOOK = "look";

    /** A sign-in or a sign-out. */
    public static final String SESSION = "session";

    public static final List<String> KINDS = List.of(CHANGE, REFUSAL, LOOK, SESSION);
}
