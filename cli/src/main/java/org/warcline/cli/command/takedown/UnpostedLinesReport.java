package org.warcline.cli.command.takedown;

import java.io.IOException;
import java.util.List;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.api.takedown.UnpostedLines;
import org.warcline.archive.Failures;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.ServerException;
import org.warcline.cli.terminal.Terminal;

/** Tells of the lines that takedowns leave in the operator's OutbackCDX. */
record UnpostedLinesReport(CollectionClient collection, Terminal terminal) {

    /** The takedowns hold whether or not this can be found out. */
    void print(List<TakedownRequest> takedowns) {
        try {
            for (TakedownRequest takedown : takedowns) {
                UnpostedLines left = collection.unpostedLines(takedown);
                if (!left.hasFeed()) {
                    return;
                }
                left.warning().forEach(terminal::problem);
            }
        } catch (IOException e) {
            // A server of the first release has no such route.
            if (!(e instanceof ServerException refusal && refusal.isNotFound())) {
                terminal.problem("Whether OutbackCDX has matching lines of its own could not be found out: "
                        + Failures.describe(e));
            }
        }
    }
}
