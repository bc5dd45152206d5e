package org.warcline.cli.command.ingest;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.DiskUsage;
import org.warcline.archive.status.Totals;
import org.warcline.cli.client.CollectionClient;
import org.warcline.cli.client.ServerException;
import org.warcline.cli.terminal.ProgressBar;
import org.warcline.cli.terminal.SummaryPrinter;
import org.warcline.cli.terminal.Terminal;
import org.warcline.dedupe.originals.OriginalSelector;
import org.warcline.dedupe.writer.ReleaseRecorder;
import org.warcline.ingest.announce.AcceptanceRecorder;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.TrialArchive;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.framing.Container;
import org.warcline.warc.framing.RefusedException;

/**
 * Works out what an ingest would store. Each file goes through the real steps in a temporary collection, which is then
 * measured and removed. Only the size of the recipes is estimated, since those need the originals' bytes.
 */
final class IngestEstimator {
    /** What the recipes of the benchmark corpus take, for each byte that revisits save. */
    private static final double RECIPES_A_BYTE_SAVED = 0.015;

    /**
     * @param needed what warcs/ and originals/ would grow by
     * @param onDisk what the whole collection would grow by before derivation, of which {@code parts} has the details
     * @param inCustody what incoming/ needs for a while besides, for the largest file
     */
    record Estimate(
            long files,
            long known,
            long received,
            long records,
            long duplicates,
            long needed,
            long saved,
            long onDisk,
            DiskUsage parts,
            long inCustody,
            long damage,
            List<String> refused) {
        void print(Terminal terminal) throws IOException {
            SummaryPrinter report = new SummaryPrinter(terminal);
            terminal.line("This would ingest %s of %s. Nothing was stored."
                    .formatted(HumanFormat.count(files, "file"), HumanFormat.size(received)));
            report.row(
                    "Records",
                    HumanFormat.number(records)
                            + (damage == 0 ? "" : ", and " + HumanFormat.count(damage, "damaged place")));
            report.row(
                    "Duplicates",
                    HumanFormat.number(duplicates) + ", saving about " + HumanFormat.size(saved) + " of records");
            report.row(
                    "Needed",
                    "about %s before derivation: %s of records, %s of originals and %s of bookkeeping"
                            .formatted(
                                    HumanFormat.size(onDisk),
                                    HumanFormat.size(parts.records()),
                                    HumanFormat.size(parts.originals()),
                                    HumanFormat.size(parts.bookkeeping())));
            report.row("", HumanFormat.size(inCustody) + " more while the largest file is in custody");
            if (known > 0) {
                report.row("Known", HumanFormat.count(known, "file") + " that the collection has already");
            }
        }
    }

    private final @Nullable CollectionClient collection;
    private final CollectionSettings settings;
    private final OriginalSelector selector;
    private final Scratch scratch = new Scratch(Path.of(System.getProperty("java.io.tmpdir")));
    private final Set<String> ids = new HashSet<>();
    private Totals totals = Totals.NONE;
    private DiskUsage usage = DiskUsage.NONE;
    private long largest;

    /** @param collection null if it does not exist yet */
    IngestEstimator(@Nullable CollectionClient collection, long minPayloadSize) throws IOException {
        this.collection = collection;
        this.settings = collection == null ? CollectionSettings.DEFAULT : settingsOf(collection);
        this.selector = new OriginalSelector(minPayloadSize);
    }

    private static CollectionSettings settingsOf(CollectionClient collection) throws IOException {
        try {
            return collection.info().settings();
        } catch (ServerException e) {
            if (e.isNotFound()) {
                return CollectionSettings.DEFAULT;
            }
            throw e;
        }
    }

    Estimate of(IngestFiles files, ProgressBar progress) throws IOException {
        List<String> refused = new ArrayList<>(files.refused());
        long known = 0;
        try (TrialOriginals originals = new TrialOriginals(collection, selector, scratch)) {
            for (int i = 0; i < files.items().size(); i++) {
                IngestFiles.Item item = files.items().get(i);
                progress.show("reading", i + 1, files.items().size());
                try {
                    known += add(item, originals) ? 0 : 1;
                } catch (RefusedException e) {
                    refused.add(item.input().path() + ": " + e.getMessage());
                }
                progress.advance(item.size());
            }
        }
        return new Estimate(
                totals.submissions(),
                known,
                totals.received(),
                totals.records(),
                totals.duplicates(),
                usage.records() + usage.originals(),
                totals.saved(),
                usage.total(),
                usage,
                largest,
                totals.damage(),
                refused);
    }

    /** Returns false if the collection has the file. */
    private boolean add(IngestFiles.Item item, TrialOriginals originals) throws IOException {
        try (TrialArchive archive = new TrialArchive(scratch, settings);
                RandomAccessInput input = item.input().content().open()) {
            Holdings trial = archive.holdings();
            long empty = DiskUsage.measure(trial.store(), "").total();
            Accepted submission = archive.receive(
                    new OfferedFile(item.input().name(), false, null, item.checksum(), false),
                    Bytes.of(input).stream());
            if (!ids.add(submission.id())
                    || (collection != null && collection.find(submission.id()).isPresent())) {
                return false;
            }
            AcceptanceRecorder.record(trial, submission);
            Archived copy = originals.archive(trial, submission);
            ReleaseRecorder.record(trial, submission, copy, null, Clock.systemUTC());
            submission.inCustody().end(trial.store());
            totals = totals.plus(Totals.of(List.of(new Receipt(submission, List.of(), copy, null, 0, null, false))), 1);
            usage = usage.plus(DiskUsage.measure(trial.store(), ""))
                    .plus(new DiskUsage(0, 0, 0, recipes(submission, copy) - empty));
            largest = Math.max(largest, submission.size());
            return true;
        }
    }

    private long recipes(Accepted submission, Archived copy) {
        boolean hasRecipes = settings.wantsExact()
                && submission.original().isEmpty()
                && submission.framing().container() != Container.PLAIN;
        long shell =
                submission.shell() ? Math.max(0, submission.size() - copy.file().size() - copy.saved()) : 0;
        return hasRecipes ? shell + Math.round(RECIPES_A_BYTE_SAVED * Math.max(0, copy.saved())) : 0;
    }
}
