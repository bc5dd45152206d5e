package org.warcline.ingest.watch;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Watched;
import org.warcline.events.run.FailureReport;
import org.warcline.events.run.Ownership;
import org.warcline.ingest.attach.AttachmentService;
import org.warcline.ingest.input.FolderScanner;
import org.warcline.ingest.input.InputFiles;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.ingest.submission.UnfinishedFileException;
import org.warcline.ingest.watch.live.LiveFollower;
import org.warcline.platform.metrics.GaugeName;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.value.PerCollection;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.framing.RefusedException;

/**
 * Scans one collection's watched folders, submits the files that have stopped changing, and removes archived ones if
 * the settings ask for that. It does not rely on file system events, which NFS does not have.
 */
final class FolderWatcher {
    private static final Logger LOG = LoggerFactory.getLogger(FolderWatcher.class);

    private final Holdings holdings;
    private final List<Path> folders;
    private final SubmissionService submissionService;
    private final Backpressure backpressure;
    private final Metrics metrics;
    private final Settings settings;
    private final Clock clock;
    private final WatchedFile.WaitTimes waitTimes;
    private final Optional<Duration> removeAfter;
    private final Map<Path, WatchedFile> watchedFiles = new HashMap<>();
    private final FailureReport report;
    private final WatchedFileDeletionCheck deletionCheck;
    private final LiveFollower live;
    private final WatchedAttachments attachments;
    private @Nullable Watched reported;
    private boolean hasSucceeded;

    FolderWatcher(
            Holdings holdings,
            List<String> folders,
            SubmissionService submissionService,
            AttachmentService attachmentService,
            Backpressure backpressure,
            Metrics metrics,
            Settings settings,
            Clock clock) {
        this.holdings = holdings;
        this.folders = folders.stream()
                .map(folder -> settings.data().resolve(folder).normalize())
                .toList();
        this.report = new FailureReport(holdings, Concern.UNTAKEN, "the watched folders");
        this.submissionService = submissionService;
        this.backpressure = backpressure;
        this.metrics = metrics;
        this.settings = settings;
        this.clock = clock;
        this.deletionCheck = new WatchedFileDeletionCheck(holdings, submissionService);
        this.live = new LiveFollower(
                holdings,
                this.folders,
                file -> new WatchedFileSubmitter(holdings, submissionService, file).submittedLength(),
                settings,
                clock);
        this.removeAfter = settings.watch().removeAfter(holdings.name());
        this.waitTimes = new WatchedFile.WaitTimes(
                settings.watch().settleTime(), settings.watch().openTime());
        this.attachments = new WatchedAttachments(
                holdings,
                attachmentService,
                PerCollection.find(settings.watch().attach(), holdings.name()).orElse(List.of()),
                waitTimes);
    }

    LiveFollower live() {
        return live;
    }

    /** It stops early if the collection goes to another replica. */
    void scan(Ownership ownership) throws IOException {
        if (!ownership.owns(holdings.name())) {
            return;
        }
        report.watching(() -> submitAll(ownership), Backpressure::needsPerson).run();
        if (!hasSucceeded) {
            report.clear();
            hasSucceeded = true;
        }
    }

    private void submitAll(Ownership ownership) throws IOException {
        InputFiles found = InputFiles.none();
        FolderScanner scanner = new FolderScanner(found, settings.data(), false);
        folders.forEach(scanner::add);
        List<Path> files = observe(found);
        List<IOException> failures = new ArrayList<>();
        found.refused().forEach(cause -> failures.add(new IOException(cause)));
        for (Path file : files) {
            try {
                if (ownership.owns(holdings.name())) {
                    submitOrRemove(file, requireNonNull(watchedFiles.get(file)));
                }
            } catch (IOException | RuntimeException e) {
                failures.add(
                        e instanceof IOException backlog && !Backpressure.needsPerson(e)
                                ? backlog
                                : new IOException(file + ": " + Failures.describe(e), e));
            }
        }
        report(found.skipped().size());
        try {
            if (ownership.owns(holdings.name())) {
                attachments.attachDue(found.skipped(), watchedFiles, clock.instant());
            }
        } catch (IOException e) {
            failures.add(e);
        }
        if (!failures.isEmpty()) {
            throw failures.stream()
                    .filter(Backpressure::needsPerson)
                    .findFirst()
                    .orElse(failures.get(0));
        }
    }

    /** The oldest first, so that the earlier of two crawls holds the originals. */
    private List<Path> observe(InputFiles found) throws IOException {
        Map<Path, WatchedFile> present = new TreeMap<>();
        for (InputFiles.Input input : found.files()) {
            Path file = Path.of(input.path());
            try {
                present.put(
                        file.toRealPath(),
                        WatchedFile.of(
                                Files.readAttributes(file, BasicFileAttributes.class),
                                watchedFiles.get(file.toRealPath()),
                                clock.instant()));
            } catch (NoSuchFileException renamed) {
                // The next look finds it under its new name.
            }
        }
        watchedFiles.clear();
        watchedFiles.putAll(present);
        return present.keySet().stream()
                .sorted(Comparator.comparing(
                        file -> requireNonNull(present.get(file)).modified()))
                .toList();
    }

    private void submitOrRemove(Path file, WatchedFile watched) throws IOException {
        boolean namedOpen = file.toString().endsWith(".open");
        // Taking the files before it may have been slow, and it may have grown meanwhile.
        if (watched.isDue(namedOpen, waitTimes, clock.instant()) && isUnchanged(file, watched)) {
            backpressure.requireCapacity(holdings);
            WatchedFile taken = submit(file, watched);
            if (!taken.isWaiting()) {
                live.taken(file, watched.size(), Iterables.getLast(taken.submissions(), null));
            }
            watchedFiles.put(file, taken);
        } else if (watched.stage() == WatchedFile.Stage.SUBMITTED
                && !namedOpen
                && removeAfter
                        .filter(time -> watched.hasBeenUnchangedFor(time, clock.instant()))
                        .isPresent()
                && deletionCheck.isArchived(file, watched)
                && isUnchanged(file, watched)) {
            Files.delete(file);
            LOG.info("Removed {}, whose receipt is final", file);
        }
    }

    private WatchedFile submit(Path file, WatchedFile watched) throws IOException {
        WatchedFileSubmitter submitter = new WatchedFileSubmitter(holdings, submissionService, file);
        // A file that will be removed is compared byte for byte, also if it looks as it did before a restart.
        Optional<List<String>> known = removeAfter.isPresent() ? Optional.empty() : submitter.submittedAlready(watched);
        try {
            return watched.at(
                    WatchedFile.Stage.SUBMITTED,
                    known.isPresent()
                            ? known.get()
                            : submitter.submit(
                                    watched, !watched.hasBeenUnchangedFor(waitTimes.open(), clock.instant())));
        } catch (UnfinishedFileException e) {
            return watched.at(WatchedFile.Stage.UNFINISHED, List.of());
        } catch (RefusedException e) {
            submissionService.refuse(
                    holdings,
                    OfferedFile.from(file.toString(), file.getFileName().toString(), null),
                    Failures.describe(e));
            return watched.at(WatchedFile.Stage.REFUSED, List.of());
        }
    }

    private static boolean isUnchanged(Path file, WatchedFile watched) throws IOException {
        // Opening it makes an NFS client ask the server, and not its own cache.
        try (RandomAccessInput opened = RandomAccessInput.open(file)) {
            return opened.size() == watched.size()
                    && watched.matches(Files.readAttributes(file, BasicFileAttributes.class));
        } catch (NoSuchFileException renamed) {
            return false;
        }
    }

    private void report(long skipped) throws IOException {
        Watched counts = new Watched(
                watchedFiles.values().stream()
                        .filter(watched -> watched.stage() == WatchedFile.Stage.SUBMITTED)
                        .count(),
                watchedFiles.values().stream().filter(WatchedFile::isWaiting).count(),
                skipped);
        if (!counts.equals(reported)) {
            Map.of("taken", counts.taken(), "waiting", counts.waiting(), "skipped", counts.skipped())
                    .forEach((state, count) ->
                            metrics.set(GaugeName.WATCHED_FILES, count, "collection", holdings.name(), "state", state));
            Watched.of(holdings).set(counts);
            reported = counts;
        }
    }
}
