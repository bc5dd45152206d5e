package org.warcline.cli.terminal;

import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.warc.url.UrlPattern;

/** The command line is wrong in a way that its parser cannot see. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UsageException(@Nullable String message) {
        super(message);
    }

    /** Refuses a URL pattern before any pipeline is started for it. */
    public static void requirePattern(String name, String pattern) {
        try {
            UrlPattern.parse(pattern);
        } catch (IllegalArgumentException e) {
            throw new UsageException(name + " " + e.getMessage() + ".");
        }
    }

    /** For a parameter that a command has as an option, where --until stands for to. */
    public static UsageException ofParameter(RuntimeException refusal) {
        return new UsageException(Failures.describe(refusal)
                .replace("The parameter to", "--until")
                .replace("The parameter ", "--"));
    }
}
