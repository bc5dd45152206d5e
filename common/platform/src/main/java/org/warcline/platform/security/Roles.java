package org.warcline.platform.security;

/** The roles that a route names in {@code @Secured}. A route that names none is refused to everybody. */
public final class Roles {

    /** Every token has it. */
    public static final String READER = "reader";

    /** Only the write token has it. */
    public static final String WRITER = "writer";

    private Roles() {}
}
