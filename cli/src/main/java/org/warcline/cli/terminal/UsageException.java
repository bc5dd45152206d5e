package org.warcline.cli.terminal;

import org.jspecify.annotations.Nullable;

/** The command line is wrong in a way that its parser cannot see. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UsageException(@Nullable String message) {
        super(message);
    }
}
