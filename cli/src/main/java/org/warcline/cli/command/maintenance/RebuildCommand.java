package org.warcline.cli.command.maintenance;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.warcline.api.collection.IndexState;
import org.warcline.api.collection.RebuildResult;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.connection.PipelineConnection;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.connection.StallDetector;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.cli.terminal.ExitCode;
import org.warcline.cli.terminal.Terminal;
import org.warcline.dedupe.rebuild.RebuildCheckpoint;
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
            if (afresh) {
                target.folder().markRebuilding(true);
            }
            try {
                for (String name : names) {
                    results.put(name, rebuild(connection.client().collection(name), name, afresh));
                }
            } finally {
                // Only an interrupted rebuild is taken up again. One that has failed must begin afresh once that is
                // mended.
                if (afresh && connection.client().isUp()) {
                    target.folder().markRebuilding(false);
                }
            }
        }
        if (json) {
            terminal.json(results);
        }
        return ExitCode.DONE;
    }

    private Rebuilt rebuild(CollectionClient collection, String name, boolean afresh) throws IOException {
        terminal.progress("Rebuilding " + name);
        Rebuilt result = afresh ? awaitFilling(collection, target.storedCollection(name)) : replay(collection, name);
        await(collection, ComponentFailure.Kind.SEARCH, searchHasAll(collection));
        if (!json) {
            terminal.line("Rebuilt the collection \"%s\" from %s with %s."
                    .formatted(
                            name,
                            HumanFormat.count(result.files, "archive file"),
                            HumanFormat.count(result.records, "record")));
        }
        return result;
    }

    private Rebuilt awaitFilling(CollectionClient collection, Holdings holdings) throws IOException {
        for (PollingDelay polling = new PollingDelay(); !collection.indexState().ready(); polling.pause()) {
            collection.client().requireWorking(ComponentFailure.Kind.PIPELINE);
            RebuildCheckpoint.read(holdings, true).ifPresent(reached -> show(holdings.name(), reached.progress()));
        }
        new PipelineWaiter(collection, terminal).awaitIndex();
        AtomicLong files = new AtomicLong();
        AtomicLong records = new AtomicLong();
        holdings.receipts().forEachId(id -> {
            Accepted submission = holdings.receipts().acceptedUnlessNew(id).orElse(null);
            if (submission != null) {
                if (!collection.isIndexed(id)) {
                    throw new IOException(submission.name()
                            + " could not be indexed. Run verify, mend what it finds, and rebuild again.");
                }
                records.addAndGet(submission.framing().records());
                show(
                        holdings.name(),
                        HumanFormat.count(files.incrementAndGet(), "archive file") + " found in the index");
            }
        });

        return new Rebuilt(files.get(), records.get());
    }

    private void show(String collection, String progress) {
        terminal.progress("Rebuilding " + collection + ": " + progress);
    }

    private Rebuilt replay(CollectionClient collection, String name) throws IOException {
        RebuildResult replayed =
                collection.jobs().follow("rebuild", Map.of(), RebuildResult.class, progress -> show(name, progress));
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
