package org.warcline.cli.command.takedown;

import io.micronaut.http.exceptions.HttpStatusException;
import org.jspecify.annotations.Nullable;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.archive.takedown.Takedown;
import org.warcline.cli.terminal.UsageException;
import picocli.CommandLine.Option;

/** Which captures, why, and on whose word. */
final class TakedownOptions {
    @Option(
            names = "--url",
            paramLabel = "PATTERN",
            description = "A URL, all that begin so if it ends in *, or a domain as *.example.org.")
    @Nullable
    String url;

    @Option(
            names = "--from",
            paramLabel = "T",
            description = "Only captures that were made from this UTC time on, such as 2024 or 2024-03-05.")
    @Nullable
    String from;

    @Option(
            names = "--until",
            paramLabel = "T",
            description = "Only captures that were made up to the end of this time. It is no expiry date.")
    @Nullable
    String until;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why. It goes on record.")
    @Nullable
    String reason;

    @Option(
            names = "--by",
            paramLabel = "NAME",
            description =
                    "A note on who orders it, which is recorded beside the authenticated name (default: the login name).")
    String by = System.getProperty("user.name");

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    /** Only {@code block} offers them. */
    final BlockTermOptions terms = new BlockTermOptions();

    TakedownRequest toRequest(boolean confirmed) {
        return toRequest(Takedown.ERASE, confirmed);
    }

    TakedownRequest toRequest(String action, boolean confirmed) {
        if (url == null || reason == null) {
            throw new UsageException("Give both --url and --reason.");
        }
        return toRequest(url, action, confirmed);
    }

    TakedownRequest toRequest(String pattern, String action, boolean confirmed) {
        return toRequest(pattern, null, action, confirmed);
    }

    TakedownRequest toLifting(long id) {
        return toRequest(url, id, Takedown.UNBLOCK, true);
    }

    private TakedownRequest toRequest(@Nullable String pattern, @Nullable Long id, String action, boolean confirmed) {
        if (reason == null) {
            throw new UsageException("Give a --reason.");
        }
        TakedownRequest command = new TakedownRequest(
                pattern,
                from,
                until,
                reason,
                by,
                confirmed,
                id,
                terms.embargo,
                terms.expires,
                terms.except,
                terms.notice);
        try {
            command.toTakedown(action);
        } catch (HttpStatusException e) {
            throw UsageException.ofParameter(e);
        }
        return command;
    }
}
