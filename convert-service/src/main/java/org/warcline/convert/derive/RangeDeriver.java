package org.warcline.convert.derive;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.Warcinfo;
import org.warcline.archive.copy.RecordReader;
import org.warcline.archive.log.Step;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.DerivedName;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.convert.workers.WorkerPool;
import org.warcline.events.Bus;
import org.warcline.events.announce.Announcements;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.facts.Segment;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcRecord;

/**
 * Applies a policy to one range of an archive file's records. Each pass over the range writes a numbered derived file,
 * with only what the earlier ones lack. A number can be taken only once, so no record is stored twice, even if several
 * replicas work with different policies.
 */
final class RangeDeriver {

    private static final String REVISED = "an erasure has written its archive file again";

    private final DerivationRound round;
    private final Holdings holdings;
    private final long first;
    private final long allowance;
    private final RangeTally tally;
    private boolean hasWritten;
    private boolean isKnownCurrent;

    /** @param allowance how many bytes its payloads may hold once they are decoded */
    RangeDeriver(DerivationRound round, long first, long allowance) {
        this.allowance = allowance;
        this.round = round;
        this.holdings = round.holdings();
        this.first = first;
        this.tally = new RangeTally(round);
    }

    /**
     * Returns all that the range's files hold, old and new.
     *
     * @param helpers see {@link ParallelDeriver}
     */
    Derived derive(WorkerPool pool, Semaphore helpers, Bus bus) throws IOException {
        // After a pass that this deriver has written, nothing is missing.
        for (int pass = 1; !hasWritten; pass++) {
            DerivedName stored = storedName(pass);
            DerivedName name = requireNonNullElse(stored, latestName(pass));
            String path = name.path();
            Optional<StoredFile> finished = Stream.ofNullable(round.before())
                    .flatMap(before -> before.files().stream())
                    .filter(file -> file.path().equals(path))
                    .findAny();
            if (finished.isPresent()) {
                tally.read(finished.get(), null);
                continue;
            }
            Step step = holdings.step(round.submission(), "derived " + name.label());
            StoredFile file = stored != null
                    ? step.include(holdings.store().measure(path))
                    : write(step, path, pass, pool, helpers);
            if (file == null) {
                break;
            }
            List<PremisEvent> migrations =
                    tally.read(file, new Announcements(bus)).events(file);
            if (!round.isCurrent()) {
                throw new IOException(REVISED);
            }
            if (!migrations.isEmpty()) {
                Provenance.record(holdings, step, round.submission(), name.step(), migrations);
            }
            // Each file has an entry of its own: a reader of release 0.1.0 drops the rest of an entry at an erased
            // file.
            step.log();
            isKnownCurrent = round.isCurrent();
            // An erasure may have logged its removal just before. A mirror must not be left asking for it.
            if (!isKnownCurrent && !holdings.store().exists(path)) {
                LateFileCleanup.remove(round, file);
            }
        }
        return tally.summary();
    }

    /** Whether its last act was to find that no erasure has replaced the round's copy. */
    boolean hasJustFoundRoundCurrent() {
        return hasWritten && isKnownCurrent;
    }

    /** Null if the pass has no file yet. */
    private @Nullable DerivedName storedName(int pass) throws IOException {
        for (DerivedName name : latestName(pass).withEarlier()) {
            if (holdings.store().exists(name.path())) {
                return name;
            }
        }
        return null;
    }

    private DerivedName latestName(int pass) {
        return new DerivedName(round.submission().stem(), round.copy().generation(), first, pass);
    }

    /** A replica that was frozen through an erasure must not put back anything derived from an erased record. */
    private StoredFile publish(Step step, Draft draft, String path) throws IOException {
        StoredFile stored = round.isCurrent() ? step.publish(draft, path) : null;
        if (stored != null && round.isCurrent()) {
            hasWritten = stored.equals(draft.as(path));
            return stored;
        }
        if (draft.as(path).equals(stored)) {
            new Removals(holdings.store()).remove(path);
        }
        throw new IOException(REVISED);
    }

    /** Returns the file that is stored, which is another's if that was quicker; or null if nothing is missing. */
    private @Nullable StoredFile write(Step step, String path, int pass, WorkerPool pool, Semaphore helpers)
            throws IOException {
        String warcinfo = NewRecord.id(round.submission().id(), path);
        try (Draft draft = holdings.store().draft();
                ParallelDeriver deriver = new ParallelDeriver(
                        () -> writer(pool, pass, warcinfo),
                        // One writer must count all the bytes of an allowance.
                        allowance == Long.MAX_VALUE ? helpers : new Semaphore(0),
                        holdings.scratch(),
                        (bytes, offset, length) -> {
                            if (draft.size() == 0 && length > 0) {
                                writeWarcinfo(draft, warcinfo, path);
                            }
                            draft.write(bytes, offset, length);
                        })) {
            deriveWhatIsMissing(deriver);
            deriver.finish();
            return draft.size() == 0 ? null : publish(step, draft, path);
        }
    }

    private DerivedFileWriter writer(WorkerPool pool, int pass, String warcinfo) {
        DerivedFileWriter writer = new DerivedFileWriter(
                pool, round.policy(), round.submission().id(), pass, warcinfo, holdings.scratch(), round.clock());
        writer.allowOnly(allowance);
        if (round.rechecks()) {
            writer.recheckEarlierPasses();
        }
        return writer;
    }

    private void writeWarcinfo(Draft draft, String id, String path) throws IOException {
        try (GzipWriter out = new GzipWriter(draft, GzipWriter.NORMAL)) {
            out.member(Warcinfo.of(
                    holdings,
                    id,
                    path.substring(path.indexOf('/') + 1),
                    "derived from " + round.copy().file().path() + " by conversion policy "
                            + round.policy().version()));
        }
    }

    private void deriveWhatIsMissing(ParallelDeriver deriver) throws IOException {
        try (RandomAccessInput input =
                        holdings.store().open(round.copy().file().path(), 0, first == 0 ? RecordReader.WINDOW : 0);
                RecordTable table =
                        RecordTable.recent(holdings, round.copy().table().path());
                RecordReader reader = new RecordReader(holdings.scratch());
                Spool joined = new Spool(holdings.scratch())) {
            Bytes stored = Bytes.of(input, RecordReader.WINDOW);
            Row row;
            for (long ordinal = first;
                    ordinal < first + DerivedName.ORDINALS && (row = table.row(ordinal)) != null;
                    ordinal++) {
                PayloadHistory history = tally.history(ordinal);
                if (!DerivedFileWriter.hasPayloadToDescribe(row)
                        || (history != null
                                && !round.rechecks()
                                && history.missing(round.policy()).isEmpty())) {
                    continue;
                }

                Segment segment = row.facts().segment();
                if (segment == null && deriver.handOver(row, sourceOf(row), history)) {
                    continue;
                }
                WarcRecord record = segment == null
                        ? reader.read(row.memberIn(stored))
                        : round.segmented().join(segment, reader, joined);
                if (record != null) {
                    deriver.derive(row, record, history);
                }
            }
        }
    }

    /** For a helper, which cannot share the range's own window on the file. */
    private ParallelDeriver.RecordSource sourceOf(Row row) {
        return reader -> {
            try (RandomAccessInput input =
                    holdings.store().open(round.copy().file().path(), row.offset(), row.length())) {
                int window = (int) Math.min(row.length(), RecordReader.WINDOW);
                return reader.read(row.memberIn(Bytes.of(input, window)));
            } catch (NoSuchFileException missing) {
                throw round.isCurrent() ? missing : new IOException(REVISED);
            }
        };
    }
}
