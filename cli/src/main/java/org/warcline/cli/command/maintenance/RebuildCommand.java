package org.warcline.cli.command.maintenance;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.warcline.api.collection.IndexState;
import org.warcline.api.collection.RebuildResult;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.connection.IndexWaiter;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.StallDetector;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.events.run.ComponentFailure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "rebuild",
        description = "Makes all state again from archive/, for all collections unless one is named.")
public final class RebuildCommand implements Callable<Integer> {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    @Option(names = "--json", description = "Report as JSON.")
    boolean json;

    private final TargetOptions target;
    private final Terminal terminal;

    record Rebuilt(long files, long records) {}

    public RebuildCommand(TargetOptions target, Terminal terminal) {
        this.target = target;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<String> names = target.collections();
        // A pipeline that starts without work/ fills itself, which also cures a broker that would not start.
        boolean afresh = !target.isRemote()
                && !target.namesCollection()
                && target.folder().discardWork();
        Map<String, Rebuilt> results = new TreeMap<>();
        try (PipelineConnection connection = target.connectToWrite()) {
            for (String name : names) {
                CollectionClient collection = connection.client().collection(name);
                terminal.progress("Rebuilding " + name);
                Rebuilt result = afresh ? awaitFilling(collection, target.storedCollection(name)) : replay(collection);
                await(collection, ComponentFailure.Kind.SEARCH, searchHasAll(collection));
                results.put(name, result);
                if (!json) {
                    terminal.line("Rebuilt the collection \"%s\" from %s with %s."
                            .formatted(
                                    name,
                                    HumanFormat.count(result.files, "archive file"),
                                    HumanFormat.count(result.records, "record")));
                }
            }
        }
        if (json) {
            terminal.json(results);
        }
        return ExitCode.DONE;
    }

    private Rebuilt awaitFilling(CollectionClient collection, Holdings holdings) throws IOException {
        new IndexWaiter(collection, terminal).await();
        long files = 0;
        long records = 0;
        for (Receipt receipt : holdings.receipts().all()) {
            if (!collection.isIndexed(receipt.accepted().id())) {
                throw new IOException(receipt.accepted().name()
                        + " could not be indexed. Run verify, mend what it finds, and rebuild again.");
            }
            files++;
            records += receipt.accepted().framing().records();
        }
        return new Rebuilt(files, records);
    }

    private static Rebuilt replay(CollectionClient collection) throws IOException {
        RebuildResult replayed = collection.run("rebuild", RebuildResult.class);
        await(
                collection,
                ComponentFailure.Kind.PIPELINE,
                state -> state.replays().contains(replayed.replay()));
        return new Rebuilt(replayed.files(), replayed.records());
    }

    private static Predicate<IndexState> searchHasAll(CollectionClient collection) throws IOException {
        long wanted =
                await(collection, ComponentFailure.Kind.PIPELINE, state -> true).logEntries();
        return state -> state.logEntries() - state.searchLag() >= wanted;
    }

    /** Waits for as long as the index moves. */
    private static IndexState await(
            CollectionClient collection, ComponentFailure.Kind waitedFor, Predicate<IndexState> isDone)
            throws IOException {
        StallDetector stalls = new StallDetector(Clock.systemUTC(), PATIENCE);
        for (PollingDelay polling = new PollingDelay(); ; polling.pause()) {
            collection.client().requireWorking(waitedFor);
            IndexState state = collection.indexState();
            if (state.ready() && isDone.test(state)) {
                return state;
            }

            if (stalls.hasStalled(state)) {
                throw new IOException(
                        "The rebuild is not finished: the index has shown no progress for %d minutes. It may still be restoring a shard. See the log of index-service, and run rebuild again."
                                .formatted(PATIENCE.toMinutes()));
            }
        }
    }
}
