package org.warcline.ingest.submission;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.warcline.api.submission.Resubmitted;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.custody.CustodyCheck;
import org.warcline.archive.log.Rules;
import org.warcline.archive.provenance.Provenance;
import org.warcline.archive.provenance.WithdrawalRecord;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Store;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.events.run.Workers;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.framing.Container;
import org.warcline.warc.framing.Framer;
import org.warcline.warc.framing.Framing;
import org.warcline.warc.framing.Handoff;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcDate;

/**
 * Checks a submitted file, stores it in the collection's incoming/ and writes its receipt. A file that is refused
 * leaves nothing behind.
 */
public final class SubmissionReceiver {
    private static final long SMALL_CONTENT = Workers.SMALL * Accepted.USUAL_RATIO;

    private final long sizeLimit;
    private final Semaphore large;
    private final Semaphore small;
    private final Clock clock;
    private final BooleanSupplier allKnowRecipes;

    /**
     * Framing is bound by processors and needs buffers, so only so many large files, and so many small ones, are framed
     * at once.
     */
    public SubmissionReceiver(long sizeLimit, int concurrency, Clock clock, BooleanSupplier allKnowRecipes) {
        this.allKnowRecipes = allKnowRecipes;
        this.sizeLimit = sizeLimit;
        this.large = new Semaphore(concurrency, true);
        this.small = new Semaphore(concurrency, true);
        this.clock = clock;
    }

    /** For use outside a running service, where there is no clock to inject. */
    public SubmissionReceiver(long sizeLimit, int concurrency) {
        this(sizeLimit, concurrency, Clock.systemUTC(), () -> true);
    }

    /**
     * @param known whether the collection had these bytes already
     * @param created whether the collection has come into being with them
     * @param resubmitted what a known file has mended or added
     */
    public record Result(
            Accepted submission,
            boolean known,
            boolean created,
            @Nullable Resubmitted resubmitted) {}

    /** When this returns, the bytes are durable and the receipt is begun. */
    public Result receive(Holdings holdings, OfferedFile offered, InputStream content) throws IOException {
        offered.checkName();
        holdings.rules().requireWritable();
        try (Draft file = holdings.store().draft()) {
            byte[] piece = new byte[256 << 10];
            for (int count; (count = content.readNBytes(piece, 0, piece.length)) > 0; ) {
                file.write(piece, 0, count);
                if (file.size() > sizeLimit) {
                    throw RefusedException.tooLarge(sizeLimit);
                }
            }
            Digest checksum = offered.checksum();
            Digest.require(new Digest(Digest.SHA_256, file.finish()).equals(checksum) ? null : checksum, file.file());
            if (!hasTraces(holdings, file.finish(), offered)) {
                boolean existed =
                        holdings.rules().exists() || holdings.currentRules().exists();
                Accepted stored = storeNew(holdings, file, offered);
                if (stored != null) {
                    return new Result(stored, false, !existed, null);
                }
            }
            return receiveAgain(holdings, file, offered);
        }
    }

    /** A bucket does not lose a whole receipt by itself, so there the second look is not worth a request for each file. */
    private static boolean hasTraces(Holdings holdings, String id, OfferedFile offered) throws IOException {
        Store store = holdings.store();
        String stem = Accepted.stem(Accepted.publicName(offered.name(), offered.attachedTo() != null), id);
        return !store.list(Receipts.folder(id)).isEmpty()
                || (!store.isRemote() && store.exists(Provenance.path(stem, "dedupe")));
    }

    /** Null if another upload of the same bytes was quicker. */
    private @Nullable Accepted storeNew(Holdings holdings, Draft file, OfferedFile offered) throws IOException {
        Accepted stored = storeIncoming(holdings, file, Custody.begin(file.finish()), offered);
        if (FirstReceiptWriter.store(holdings, stored)) {
            return stored;
        }
        stored.inCustody().end(holdings.store());
        return null;
    }

    private Result receiveAgain(Holdings holdings, Draft file, OfferedFile offered) throws IOException {
        Takedowns takedowns = holdings.currentRules().takedowns();
        boolean isWithdrawing = takedowns.submissions().withdrawing().contains(file.finish());
        try (Resubmission again = new Resubmission(holdings, file, offered, clock, allKnowRecipes)) {
            boolean isTakenIn = !isWithdrawing && new AdoptedFileArchiver(holdings, file).run();
            // A withdrawal that is stuck on the submission's own files goes on once those are mended.
            if (!isWithdrawing || isStuckBeforeRemoval(holdings, takedowns, file.finish())) {
                again.mendStoredFiles();
            }
            if (isWithdrawing && again.hasMended()) {
                throw new TakedownPendingException(
                        "it has mended its stored files, so that its withdrawal can go on. It can come again once that has ended");
            }
            TakedownCheck.requireNotWithdrawing(takedowns, file.finish());
            Accepted known = holdings.receipts().accepted(file.finish()).orElse(null);
            if (known == null) {
                // It was lost before the log had it.
                Accepted stored = storeNew(holdings, file, offered);
                if (stored != null) {
                    return new Result(stored, false, false, again.finish(stored));
                }
                known = holdings.receipts().accepted(file.finish()).orElseThrow();
            } else if (hasLostIncomingFiles(holdings, known)) {
                known.inCustody().end(holdings.store());
                storeIncoming(holdings, file, known.inCustody(), offered);
            }
            Resubmitted resubmitted = again.finish(known);
            return new Result(known, true, false, isTakenIn ? Resubmitted.afterTakeIn(resubmitted) : resubmitted);
        }
    }

    private static boolean isStuckBeforeRemoval(Holdings holdings, Takedowns takedowns, String id) throws IOException {
        Order order = requireNonNull(takedowns.submissions().withdrawals().get(id));
        return new Concerns(holdings)
                        .find(Concern.ERASURE, Concern.subjectOf(order))
                        .isPresent()
                && !holdings.store()
                        .exists(WithdrawalRecord.paths(order.number()).get(0));
    }

    /**
     * The uncompressed size is known only while a file is read. One that proves too large for the small class starts
     * again in the large one.
     */
    private Accepted storeIncoming(Holdings holdings, Draft file, Custody incomingFiles, OfferedFile offered)
            throws IOException {
        file.forceEarly();
        if (file.size() <= Workers.SMALL) {
            try {
                return storeIncoming(
                        holdings,
                        file,
                        incomingFiles,
                        offered,
                        new SizeClass(small, Math.min(sizeLimit, SMALL_CONTENT)));
            } catch (RefusedException.TooLargeException outgrown) {
                if (sizeLimit <= SMALL_CONTENT) {
                    throw outgrown;
                }
            }
        }
        return storeIncoming(holdings, file, incomingFiles, offered, new SizeClass(large, sizeLimit));
    }

    private record SizeClass(Semaphore permits, long sizeLimit) {}

    private Accepted storeIncoming(
            Holdings holdings, Draft file, Custody incomingFiles, OfferedFile offered, SizeClass sizeClass)
            throws IOException {
        try (RandomAccessInput input = RandomAccessInput.open(file.file());
                IncomingWriter writer = new IncomingWriter(holdings, Bytes.of(input), null)) {
            Framing framed = frame(file, holdings.scratch(), writer, sizeClass);
            writer.finish();
            if (offered.mayBeUnfinished() && writer.findings().soundLength(file.size()) < file.size()) {
                throw new UnfinishedFileException();
            }
            holdings.store().publish(file, incomingFiles.submitted());
            writer.publish(incomingFiles);
            Rules rules = holdings.currentRules();
            TakedownCheck.requireAllowed(holdings, rules.takedowns(), incomingFiles, framed, Bytes.of(input));
            holdings.createAgain(rules);
            return accepted(offered, file.size(), incomingFiles, rules, framed, writer);
        } catch (IOException | RuntimeException e) {
            FirstReceiptWriter.discard(holdings, incomingFiles, e);
            throw e;
        }
    }

    /** Decides how the file is to be given back exactly, and makes the first part of its receipt. */
    private Accepted accepted(
            OfferedFile offered, long size, Custody incomingFiles, Rules rules, Framing framed, IncomingWriter writer) {
        boolean allAreUpgraded = allKnowRecipes.getAsBoolean();
        boolean exact = rules.settings().wantsExact();
        boolean lacksRecipes =
                framed.reversible() && framed.container() != Container.PLAIN && !writer.hasOwnBytesForEach();
        boolean shell = exact
                && framed.container() == Container.WACZ
                && framed.packing() == null
                && !framed.migrated()
                && writer.findings().damage() == 0
                && writer.hasOwnBytesForEach()
                && !rules.settings().keepOriginals()
                && allAreUpgraded;
        return new Accepted(
                incomingFiles.submission(),
                offered.name(),
                size,
                WarcDate.of(clock.instant()),
                incomingFiles.name(),
                rules.last(),
                offered.derive() && rules.settings().derive(),
                rules.settings().keepOriginals() || (exact && lacksRecipes),
                framed,
                writer.types(),
                writer.segments(),
                writer.findings(),
                offered.source(),
                offered.suppliedChecksum(),
                shell,
                // A writer of the first release drops the facts that it does not know.
                allAreUpgraded ? Facts.VERSION : null,
                writer.newest(),
                null,
                offered.attachedTo());
    }

    private static Framing frame(Draft file, Scratch scratch, IncomingWriter writer, SizeClass sizeClass)
            throws IOException {
        sizeClass.permits.acquireUninterruptibly();
        try (Handoff handoff = new Handoff(writer)) {
            Framing framing = new Framer(file.finish(), scratch, sizeClass.sizeLimit, handoff).frame(file.file());
            handoff.finish();
            return framing;
        } finally {
            sizeClass.permits.release();
        }
    }

    /** Whether a submission that is not released has been removed from incoming/, or has changed there. */
    private static boolean hasLostIncomingFiles(Holdings holdings, Accepted submission) throws IOException {
        // The submission may be released during the check, which removes its files from incoming/.
        Receipts receipts = holdings.receipts();
        return receipts.released(submission.id()).isEmpty()
                && !CustodyCheck.isIntact(holdings, submission)
                && receipts.released(submission.id()).isEmpty();
    }
}
