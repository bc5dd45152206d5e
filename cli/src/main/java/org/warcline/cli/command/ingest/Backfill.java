package org.warcline.cli.command.ingest;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.api.adopt.AdoptRequest;
import org.warcline.api.adopt.AdoptResult;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Totals;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.PollingDelay;
import org.warcline.cli.connection.PipelineWaiter;
import org.warcline.cli.terminal.ProgressBar;
import org.warcline.cli.terminal.Terminal;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/**
 * Has a server adopt files a few at a time, and goes on only while the indexes and the converters keep up. So the files of
 * today's crawl never find a long queue, and an interrupted command leaves little work behind.
 */
final class Backfill {
    private static final long BATCH_BYTES = 400_000_000;
    private static final int SMALLEST_BATCH = 4;
    private static final int LARGEST_BATCH = 200;

    /** Far fewer than convert-service reads ahead, so that it still comes to the events of other files. */
    private static final int MOST_UNFINISHED = 500;

    private static final int LARGEST_SEARCH_LAG = 20;
    private static final Duration SEARCH_PATIENCE = Duration.ofMinutes(1);

    private final CollectionClient collection;
    private final Terminal terminal;
    private final PipelineWaiter pipeline;
    private final boolean lend;
    private final boolean noDerive;
    private final @Nullable ChecksumManifest manifest;
    private final Deque<String> unfinished = new ArrayDeque<>();
    private final List<String> refused = new ArrayList<>();
    private Totals totals = Totals.NONE;
    private long known;
    private long finished;

    Backfill(
            CollectionClient collection,
            Terminal terminal,
            boolean lend,
            boolean noDerive,
            @Nullable ChecksumManifest manifest) {
        this.collection = collection;
        this.terminal = terminal;
        this.pipeline = new PipelineWaiter(collection, terminal);
        this.lend = lend;
        this.noDerive = noDerive;
        this.manifest = manifest;
    }

    AdoptionSummary adopt(List<String> locations) throws IOException {
        terminal.progress("Looking for new files");
        AdoptResult listing = list(locations, null);
        listing.refused().forEach(this::refuse);
        adoptNew(listing);
        while (listing.next() != null) {
            listing = list(locations, listing.next());
            adoptNew(listing);
        }
        if (manifest != null) {
            manifest.missing().forEach(this::refuse);
        }
        finishAllBut(0);
        if (!noDerive && totals.submissions() > 0) {
            terminal.progress("Indexing text");
            pipeline.awaitSearch();
        }
        return new AdoptionSummary("", 0, totals, known, listing.skipped(), refused);
    }

    private AdoptResult list(List<String> locations, @Nullable String after) throws IOException {
        return collection
                .jobs()
                .run("adopt", new AdoptRequest(locations, lend, noDerive, null, true, after, null), AdoptResult.class);
    }

    private void adoptNew(AdoptResult listing) throws IOException {
        Map<String, String> checksums = new HashMap<>();
        Deque<AdoptResult.File> waiting = new ArrayDeque<>();
        for (AdoptResult.File file : listing.files()) {
            try {
                Digest checksum = manifest == null ? null : manifest.checksumOf(file.location());
                if (file.outcome() != AdoptResult.Outcome.NEW) {
                    note(file);
                    continue;
                }
                waiting.add(file);
                if (checksum != null) {
                    checksums.put(file.location(), checksum.toString());
                }
            } catch (RefusedException e) {
                refuse(file.location() + ": " + e.getMessage());
            }
        }
        int all = waiting.size();
        ProgressBar progress = new ProgressBar(
                terminal, waiting.stream().mapToLong(AdoptResult.File::size).sum(), 1);
        while (!waiting.isEmpty()) {
            progress.show("adopting", all - waiting.size() + 1, all);
            List<String> batch = new ArrayList<>();
            long bytes = 0;
            while (!waiting.isEmpty()
                    && batch.size() < LARGEST_BATCH
                    && (batch.size() < SMALLEST_BATCH || bytes < BATCH_BYTES)) {
                bytes += waiting.element().size();
                batch.add(waiting.remove().location());
            }
            AdoptResult result = collection
                    .jobs()
                    .run(
                            "adopt",
                            new AdoptRequest(
                                    batch,
                                    lend,
                                    noDerive,
                                    Maps.filterKeys(checksums, batch::contains),
                                    false,
                                    null,
                                    null),
                            AdoptResult.class);
            result.refused().forEach(this::refuse);
            result.files().forEach(this::note);
            progress.advance(bytes);
            finishAllBut(MOST_UNFINISHED);
            if (!waiting.isEmpty()) {
                letSearchCatchUp();
            }
        }
    }

    private void note(AdoptResult.File file) {
        switch (file.outcome()) {
            case ADOPTED -> unfinished.add(requireNonNull(file.submission()));
            case REFUSED -> refuse(file.location() + ": " + file.note());
            case KNOWN, NEW -> {
                known++;
                Optional.ofNullable(file.note()).ifPresent(note -> terminal.problem(file.location() + ": " + note));
            }
        }
    }

    private void refuse(String line) {
        refused.add(line);
        terminal.problem(line);
    }

    private void finishAllBut(int left) throws IOException {
        for (PollingDelay polling = new PollingDelay(); unfinished.size() > left; ) {
            terminal.progress((noDerive ? "Indexing file " : "Deriving from file ") + (finished + 1) + " of "
                    + (finished + unfinished.size()));
            String id = unfinished.element();
            Receipt receipt = collection.receipt(id);
            if (receipt.inCustody() || !collection.isIndexed(id)) {
                polling.pause();
                continue;
            }
            totals = totals.plus(
                    Totals.of(List.of(receipt.awaitsDerivation() ? pipeline.awaitDerivation(id) : receipt)), 1);
            unfinished.remove();
            finished++;
        }
    }

    /** Search follows the log in order. If it is stuck, that is no reason to stop adopting. */
    private void letSearchCatchUp() throws IOException {
        long deadline = System.nanoTime() + SEARCH_PATIENCE.toNanos();
        for (PollingDelay polling = new PollingDelay();
                System.nanoTime() < deadline && collection.indexState().searchLag() > LARGEST_SEARCH_LAG; ) {
            polling.pause();
        }
    }
}
