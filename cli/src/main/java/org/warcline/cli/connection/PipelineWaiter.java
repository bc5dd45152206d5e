package org.warcline.cli.connection;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import org.warcline.api.collection.IndexState;
import org.warcline.api.submission.IndexedResult;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.receipt.Receipt;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.terminal.Terminal;
import org.warcline.events.run.ComponentFailure;

/** Waits until the pipeline has archived, indexed or derived from what a collection was given. */
public record PipelineWaiter(CollectionClient collection, Terminal terminal) {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Waits until all is indexed, has been derived from, and can be searched. */
    public void awaitAll() throws IOException {
        awaitIndex();
        terminal.progress("Deriving");
        for (Receipt receipt : collection.deriving()) {
            awaitDerivation(receipt.accepted().id());
        }
        awaitIndex();
        awaitSearch();
    }

    /** Waits until an index that has just started holds all that its collection does. */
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

    /** Waits until a submission has left custody and is in the index. */
    public IndexedResult awaitIndexed(String id, PollingDelay polling) throws IOException {
        for (; ; polling.pause()) {
            IndexedResult state = collection.receipt(id).inCustody() ? null : collection.indexed(id);
            if (state != null && state.indexed()) {
                return state;
            }
        }
    }

    /** Returns the receipt once the submission has had every round that was asked for. */
    public Receipt awaitDerivation(String id) throws IOException {
        Receipt receipt = collection.receipt(id);
        for (PollingDelay polling = new PollingDelay(); receipt.awaitsDerivation(); receipt = collection.receipt(id)) {
            collection.client().requireWorking(ComponentFailure.Kind.DERIVATION);
            polling.pause();
        }
        return receipt;
    }

    /** Waits until search has all that the collection has now. */
    public void awaitSearch() throws IOException {
        IndexState state = collection.indexState();
        PollingDelay polling = new PollingDelay();
        for (; !state.ready(); state = collection.indexState()) {
            polling.pause();
        }
        for (long wanted = state.logEntries();
                !state.ready() || state.logEntries() - state.searchLag() < wanted;
                state = collection.indexState()) {
            collection.client().requireWorking(ComponentFailure.Kind.SEARCH);
            polling.pause();
        }
    }
}
