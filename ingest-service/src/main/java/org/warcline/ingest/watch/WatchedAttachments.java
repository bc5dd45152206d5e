package org.warcline.ingest.watch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.ingest.attach.AttachmentService;
import org.warcline.warc.framing.RefusedException;

/** Attaches the logs, reports and configuration in the watched folders to their crawls, once those are finished. */
final class WatchedAttachments {
    /** Crawlers keep these folders beside that of their WARC files. */
    private static final Set<String> BESIDE_ARCHIVES = Set.of("log", "logs", "report", "reports");

    private final Holdings holdings;
    private final AttachmentService attachments;
    private final List<PathMatcher> patterns;
    private final WatchedFile.WaitTimes waitTimes;
    private Map<Path, WatchedFile> known = Map.of();

    WatchedAttachments(
            Holdings holdings, AttachmentService attachments, List<String> patterns, WatchedFile.WaitTimes waitTimes) {
        this.holdings = holdings;
        this.attachments = attachments;
        this.patterns = patterns.stream()
                .map(pattern -> FileSystems.getDefault().getPathMatcher("glob:**/" + pattern))
                .toList();
        this.waitTimes = waitTimes;
    }

    /**
     * @param others the files that are no web archives
     * @param archives what is known of those that are
     */
    void attachDue(List<String> others, Map<Path, WatchedFile> archives, Instant now) throws IOException {
        Map<Path, WatchedFile> present = new HashMap<>();
        try {
            for (Path file : others.stream().map(Path::of).filter(this::matches).toList()) {
                try {
                    Path real = file.toRealPath();
                    BasicFileAttributes attributes = Files.readAttributes(real, BasicFileAttributes.class);
                    if (attributes.isRegularFile()) {
                        present.put(real, WatchedFile.of(attributes, known.get(real), now));
                    }
                } catch (NoSuchFileException renamed) {
                    // The next look finds it under its new name.
                }
            }
            for (Map.Entry<Path, WatchedFile> file : present.entrySet()) {
                String target = file.getValue().isDue(false, waitTimes, now)
                        ? targetOf(file.getKey(), file.getValue(), archives, now)
                        : null;
                if (target != null) {
                    try (InputStream content = Files.newInputStream(file.getKey())) {
                        attachments.attach(
                                holdings, target, file.getKey().getFileName().toString(), content);
                    } catch (RefusedException refusal) {
                        // It is not read again until it changes, and does not hold up the others.
                        new Concerns(holdings)
                                .raise(Concern.REFUSED, file.getKey().toString(), Failures.describe(refusal));
                    }
                    file.setValue(file.getValue().at(WatchedFile.Stage.SUBMITTED, List.of()));
                }
            }
        } finally {
            known = present;
        }
    }

    private boolean matches(Path file) {
        return patterns.stream().anyMatch(pattern -> pattern.matches(file));
    }

    /** The last file of its crawl. Null while that is unfinished, or may yet begin. */
    private @Nullable String targetOf(Path file, WatchedFile watched, Map<Path, WatchedFile> archives, Instant now) {
        Path folder = requireNonNull(file.getParent());
        Path crawl = BESIDE_ARCHIVES.contains(String.valueOf(folder.getFileName()))
                ? requireNonNull(folder.getParent())
                : folder;
        List<WatchedFile> ofCrawl = archives.entrySet().stream()
                .filter(one -> one.getKey().startsWith(crawl))
                .map(Map.Entry::getValue)
                .toList();
        if (ofCrawl.stream().anyMatch(one -> one.isWaiting() && one.size() > 0)) {
            return null;
        }
        return ofCrawl.stream()
                .filter(one -> !one.submissions().isEmpty())
                .max(Comparator.comparing(WatchedFile::modified))
                .map(last -> last.submissions().get(last.submissions().size() - 1))
                .orElse(watched.hasBeenUnchangedFor(waitTimes.open(), now) ? Accepted.COLLECTION : null);
    }
}
