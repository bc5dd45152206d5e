package org.warcline.cli.command.takedown;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.RateLimiter;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.warcline.api.takedown.ErasurePreview;
import org.warcline.api.takedown.PendingErasure;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.takedown.Takedown;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.terminal.Terminal;

/**
 * Orders an erasure, and follows it to its end.
 *
 * @param ownPipeline whether the command runs the pipeline itself, whose converter may still be starting
 */
record ErasureWaiter(CollectionClient collection, Terminal terminal, boolean ownPipeline) {
    /** @throws IOException also if the erasure has done all that it can, and is not finished */
    ErasurePreview erase(TakedownRequest command) throws IOException {
        ErasurePreview extent = order(command);
        terminal.progress("Erasing");
        awaitEnd(requireNonNull(extent.erasure()), collection::pendingErasures);
        return withKeptVersions(extent);
    }

    /** Lists the orders of one kind that are not finished. */
    interface Unfinished {
        List<PendingErasure> list() throws IOException;
    }

    /** Waits for an erasure or a withdrawal, and then for the indexes. */
    void awaitEnd(long order, Unfinished unfinished) throws IOException {
        for (PollingDelay polling = new PollingDelay(); ; polling.pause()) {
            PendingErasure pending = unfinished.list().stream()
                    .filter(one -> one.number() == order)
                    .findAny()
                    .orElse(null);
            if (pending == null) {
                break;
            }
            if (pending.cause() != null) {
                throw new IOException(pending.cause());
            }
        }
        PipelineWaiter pipeline = new PipelineWaiter(collection, terminal);
        pipeline.awaitIndex();
        awaitDerivation(order);
        pipeline.awaitIndex();
        pipeline.awaitSearch();
    }

    private ErasurePreview order(TakedownRequest command) throws IOException {
        Takedown wanted = command.toTakedown(Takedown.ERASE);
        AtomicBoolean told = new AtomicBoolean();
        return collection.jobs().run("erase", command, ErasurePreview.class, () -> {
            // A server of the first release logs the order only when it has read the tables.
            if (!told.get()
                    && collection.pendingErasures().stream()
                            .anyMatch(erasure -> erasure.takedown().equals(wanted))) {
                terminal.problem(
                        "The order is logged, and hides the captures. If this is interrupted, the next pipeline finishes it.");
                told.set(true);
            }
            terminal.progress("Reading the record tables");
        });
    }

    /** The records that became originals are derived from anew. The erasure is complete without that. */
    private void awaitDerivation(long order) throws IOException {
        terminal.progress("Deriving");
        // The list of failures is costly to make.
        RateLimiter failureLooks = RateLimiter.create(0.2);
        for (Receipt revised : collection.deriving()) {
            if (revised.released() == null || !Objects.equals(revised.released().erasure(), order)) {
                continue;
            }
            PollingDelay polling = new PollingDelay();
            for (Receipt receipt = revised; receipt.awaitsDerivation(); polling.pause()) {
                if (!isConverting() || (failureLooks.tryAcquire() && isFailing(receipt))) {
                    terminal.problem(
                            "The order is carried out. Other captures of the files that it changed get their derived records when convert-service can make them.");
                    return;
                }
                receipt = collection.receipt(receipt.accepted().id());
            }
        }
    }

    private boolean isConverting() throws IOException {
        return ownPipeline || !Boolean.FALSE.equals(collection.indexState().converting());
    }

    private boolean isFailing(Receipt receipt) throws IOException {
        return collection.concerns(false).stream()
                .anyMatch(concern -> concern.kind().equals(Concern.UNDERIVED)
                        && concern.subject().equals(Concern.subjectOf(receipt.accepted())));
    }

    private ErasurePreview withKeptVersions(ErasurePreview extent) throws IOException {
        Stream<String> kept = collection.concerns(false).stream()
                .filter(concern -> concern.kind().equals(Concern.VERSIONS))
                .map(concern -> concern.subject() + ": " + concern.cause());
        return new ErasurePreview(
                extent.erasure(),
                extent.captures(),
                extent.records(),
                extent.examples(),
                extent.dependents(),
                extent.submissions(),
                extent.originals(),
                Stream.concat(kept, extent.unpurged().stream()).toList());
    }
}
