package org.warcline.ingest.adopt;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.warcline.api.adopt.AdoptRequest;
import org.warcline.api.adopt.AdoptResult;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Copies;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.receipt.Accepted;
import org.warcline.events.run.Component;
import org.warcline.events.run.Workers;
import org.warcline.ingest.input.InputFiles;
import org.warcline.ingest.submission.AdoptionReceiver;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.ingest.submission.TakedownPendingException;
import org.warcline.platform.concurrent.ParallelReads;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/** Adopts files side by side. Each is done for good by itself, so a run can be stopped at any point. */
@Singleton
final class AdoptionService implements Component {
    /** A result names each of its files, so a request takes only so many. */
    private static final int MOST_FILES = 20_000;

    /** It leaves room below ingest.max-backlog for the files of today's crawl. */
    private static final int LARGEST_BACKLOG = 8;

    private static final Duration BACKLOG_PAUSE = Duration.ofMillis(100);
    private static final int MOST_BACKLOG_PAUSES = 100;

    private final AdoptableFiles adoptable;
    private final AdoptionReceiver receiver;
    private final SubmissionService submissions;
    private final ParallelReads readers = ParallelReads.of("adopt", Workers.defaultThreads());
    private final ParallelReads lookups = ParallelReads.of("adopted", 16);

    AdoptionService(AdoptableFiles adoptable, SubmissionService submissions, Clock clock) {
        this.adoptable = adoptable;
        this.submissions = submissions;
        this.receiver = new AdoptionReceiver(submissions.sizeLimit(), clock);
    }

    AdoptResult run(Holdings holdings, List<String> locations, AdoptRequest request, Consumer<String> progress)
            throws IOException {
        InputFiles found = adoptable.find(holdings.name(), locations);
        List<InputFiles.Input> rest = found.files().stream()
                .filter(file -> request.after() == null || file.path().compareTo(request.after()) > 0)
                .toList();
        List<InputFiles.Input> page = rest.subList(0, Math.min(MOST_FILES, rest.size()));
        AtomicInteger done = new AtomicInteger();
        List<AdoptResult.File> files = (request.list() ? lookups : readers).all(page, file -> {
            AdoptResult.File outcome = take(holdings, file, request);
            progress.accept(done.incrementAndGet() + " of " + HumanFormat.count(page.size(), "file"));
            return outcome;
        });
        return new AdoptResult(
                files,
                found.refused(),
                found.skipped().size(),
                page.size() < rest.size() ? page.get(page.size() - 1).path() : null);
    }

    private AdoptResult.File take(Holdings holdings, InputFiles.Input file, AdoptRequest request) throws IOException {
        String location = file.path();
        AdoptedLocations locations = new AdoptedLocations(holdings);
        long size = 0;
        try {
            if (location.endsWith(".open")) {
                throw new RefusedException("a crawler is still writing it. Adopt it when it is finished.");
            }
            size = file.size();
            String modified = holdings.adopted().outside().modified(location).toString();
            AdoptedLocations.Seen seen = locations.find(location).orElse(null);
            Accepted known = seen == null
                    ? null
                    : holdings.receipts().accepted(seen.submission()).orElse(null);
            if (known != null
                    && new AdoptedLocations.Seen(size, modified, known.id()).equals(seen)
                    && !AdoptionReceiver.lacksMaps(holdings, known)) {
                return known(holdings, location, known, request);
            }
            if (request.list()) {
                return new AdoptResult.File(location, size, AdoptResult.Outcome.NEW, null, null);
            }
            awaitRoom(holdings);
            OfferedFile offered =
                    new OfferedFile(file.name(), !request.noDerive(), location, checksumOf(location, request), false);
            AdoptionReceiver.Result result = receiver.adopt(
                    holdings,
                    offered,
                    request.lend(),
                    known != null && isReadFrom(holdings, known, location) ? known.id() : null);
            submissions.announce(holdings, offered, result.submission(), result.known());
            locations.note(
                    location,
                    new AdoptedLocations.Seen(
                            size, modified, result.submission().id()));
            return result.known()
                    ? known(holdings, location, result.submission(), request)
                    : new AdoptResult.File(
                            location,
                            size,
                            AdoptResult.Outcome.ADOPTED,
                            result.submission().id(),
                            null);
        } catch (RefusedException | TakedownPendingException | NoSuchFileException | AccessDeniedException e) {
            submissions.refuse(holdings, OfferedFile.from(location, file.name(), null), Failures.describe(e));
            return new AdoptResult.File(location, size, AdoptResult.Outcome.REFUSED, null, Failures.describe(e));
        }
    }

    private static @Nullable Digest checksumOf(String location, AdoptRequest request) throws RefusedException {
        String typed = request.checksums() == null ? null : request.checksums().get(location);
        return typed == null
                ? null
                : Digest.typed(typed)
                        .orElseThrow(() -> new RefusedException("its checksum must be " + Digest.TYPED_FORM + "."));
    }

    /** Empty unless the submission is read from an adopted file. */
    private static Optional<String> locationOf(Holdings holdings, Accepted submission) throws IOException {
        if (submission.adoption() == null) {
            return Optional.empty();
        }
        String path = holdings.receipts()
                .latestCopy(submission.id())
                .map(copy -> copy.file().path())
                .orElse(Copies.path(submission, 1));
        return holdings.adopted().isOutside(path)
                ? Optional.of(holdings.adopted().locationOf(path))
                : Optional.empty();
    }

    private static boolean isReadFrom(Holdings holdings, Accepted submission, String location) throws IOException {
        return locationOf(holdings, submission).filter(location::equals).isPresent();
    }

    private static AdoptResult.File known(Holdings holdings, String location, Accepted submission, AdoptRequest request)
            throws IOException {
        String adoptedFrom = locationOf(holdings, submission).orElse(null);
        String note = null;
        if (adoptedFrom != null && !adoptedFrom.equals(location)) {
            note = "the same bytes are adopted from " + adoptedFrom + ". If they have moved, run adopt --moved.";
        } else if (adoptedFrom != null
                && request.lend()
                && !requireNonNull(submission.adoption()).lent()) {
            note = "it was adopted without --lend, and stays so. To change that, withdraw it and adopt it again.";
        }
        return new AdoptResult.File(location, submission.size(), AdoptResult.Outcome.KNOWN, submission.id(), note);
    }

    /** Not for long, since the backlog may be one of submitted files, or be stuck. */
    private static void awaitRoom(Holdings holdings) throws IOException {
        for (int pauses = 0;
                pauses < MOST_BACKLOG_PAUSES && Custody.list(holdings.store()).size() > LARGEST_BACKLOG;
                pauses++) {
            Uninterruptibles.sleepUninterruptibly(BACKLOG_PAUSE);
        }
    }

    @Override
    public void close() {
        readers.close();
        lookups.close();
    }
}
