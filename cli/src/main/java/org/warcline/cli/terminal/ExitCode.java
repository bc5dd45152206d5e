package org.warcline.cli.terminal;

/** The exit codes. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int USAGE = 2;
    public static final int DAMAGED_OR_REFUSED = 3;

    private ExitCode() {}
}
