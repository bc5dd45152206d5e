package org.warcline.ingest.submission;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Clock;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.warcline.api.submission.Resubmitted;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.log.Step;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Alias;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.receipt.SuppliedChecksum;
import org.warcline.archive.store.Draft;
import org.warcline.ingest.submission.repair.ExactRepair;
import org.warcline.ingest.submission.repair.ResubmissionNotes;
import org.warcline.ingest.submission.repair.ResubmittedFile;
import org.warcline.ingest.submission.repair.StoredFileCheck;
import org.warcline.ingest.submission.repair.StoredFileRepair;
import org.warcline.warc.record.WarcDate;

/** Makes use of a file that the collection has already: it mends what is stored, and records what is new about it. */
final class Resubmission implements Closeable {
    private final Closer closer = Closer.create();
    private final Holdings holdings;
    private final Draft file;
    private final OfferedFile offered;
    private final Clock clock;
    private final BooleanSupplier isUpgraded;
    private final ResubmissionNotes notes;
    private @Nullable ResubmittedFile reframed;

    Resubmission(Holdings holdings, Draft file, OfferedFile offered, Clock clock, BooleanSupplier isUpgraded)
            throws IOException {
        this.holdings = holdings;
        this.file = file;
        this.offered = offered;
        this.clock = clock;
        this.isUpgraded = isUpgraded;
        this.notes = new ResubmissionNotes(holdings, file.finish());
    }

    /** Comes first, since the receipt itself may be what is damaged. */
    void mendStoredFiles() throws IOException {
        if (notes.wasInterrupted() || !new StoredFileCheck(holdings, file.finish()).areProven()) {
            new StoredFileRepair(holdings, file, this::reframed, notes, isUpgraded).run();
        }
    }

    boolean hasMended() {
        Resubmitted result = notes.result();
        return result != null && !result.mended().isEmpty();
    }

    /** Null if nothing was wrong or lacking. */
    @Nullable
    Resubmitted finish(Accepted submission) throws IOException {
        new ExactRepair(holdings, submission, file, notes, clock).run(isUpgraded);
        String now = WarcDate.of(clock.instant());
        if (!offered.name().equals(submission.name())) {
            Step step = holdings.step(submission, "alias " + offered.name());
            step.put(Receipts.aliasPath(submission.id(), offered.name()), new Alias(offered.name(), now), Alias.class);
            step.log();
        }
        String checksum = offered.suppliedChecksum();
        if (checksum != null && !checksum.equals(submission.checksum())) {
            recordChecksum(submission, new SuppliedChecksum(checksum, now, offered.source()));
        }
        notes.end();
        return notes.result();
    }

    private void recordChecksum(Accepted submission, SuppliedChecksum supplied) throws IOException {
        String path = Receipts.checksumPath(submission.id(), supplied.checksum());
        if (notes.wasInterrupted() || !holdings.store().exists(path)) {
            notes.begin();
            String name = SuppliedChecksum.step(supplied.checksum());
            Step step = holdings.step(submission, name);
            Provenance.record(
                    holdings,
                    step,
                    submission,
                    name,
                    List.of(PremisEvent.checksumMatched(supplied.checksum(), supplied.source())));
            step.put(path, supplied, SuppliedChecksum.class);
            step.log();
        }
    }

    private ResubmittedFile reframed() throws IOException {
        if (reframed == null) {
            TrialArchive trial = closer.register(new TrialArchive(holdings.scratch(), CollectionSettings.DEFAULT));
            try (InputStream content = Files.newInputStream(file.file())) {
                reframed = new ResubmittedFile(
                        trial.holdings(),
                        trial.receive(
                                new OfferedFile(offered.name(), false, null, null, false, false, offered.attachedTo()),
                                content));
            }
        }
        return reframed;
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}
