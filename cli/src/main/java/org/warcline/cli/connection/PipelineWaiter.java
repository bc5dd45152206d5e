package org.warcline.cli.connection;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import org.warcline.api.collection.IndexState;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.receipt.Receipt;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.terminal.Terminal;

/** Waits until an index that has just started holds all that its collection does. */
public record PipelineWaiter(CollectionClient collection, Terminal terminal) {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** And until all has been derived and can be searched. */
    public void awaitAll() throws IOException {
        awaitIndex();
        terminal.progress("Deriving");
        for (Receipt receipt : collection.deriving()) {
            collection.awaitDerivation(receipt.accepted().id());
        }
        awaitIndex();
        collection.awaitSearch();
    }

    public void awaitIndex() throws IOException {
        StallDetector stalls = new StallDetector(Clock.systemUTC(), PATIENCE);
        for (PollingDelay polling = new PollingDelay(); ; polling.pause()) {
            IndexState state = collection.indexState();
            if (state.ready() && state.inCustody() == 0 && state.lag() == 0) {
                return;
            }

            if (stalls.hasStalled(state) && state.ready() && state.lag() == 0) {
                terminal.problem("The answer may lack " + HumanFormat.count(state.inCustody(), "submission")
                        + " still in incoming/.");
                return;
            }
            terminal.progress(state.ready() ? "Finishing work that was interrupted" : "Loading the index");
        }
    }
}
