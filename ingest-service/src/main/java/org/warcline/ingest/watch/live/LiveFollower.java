package org.warcline.ingest.watch.live;

import com.google.common.collect.Comparators;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.live.LiveTables;
import org.warcline.archive.receipt.Receipt;
import org.warcline.events.run.Ownership;
import org.warcline.ingest.input.FolderScanner;
import org.warcline.ingest.input.InputFiles;
import org.warcline.platform.settings.Settings;

/**
 * Follows the growing files in one collection's watched folders. It has a thread of its own, since submitting a large file
 * keeps the watcher busy for minutes.
 */
public final class LiveFollower {
    public static final Duration INTERVAL = Duration.ofSeconds(2);

    /** The folders are looked through at least so often, so that the first records of a new file do not wait long. */
    private static final Duration LONGEST_SCAN_PAUSE = Duration.ofSeconds(5);

    /** After a release, the index gets so long to take in the real lines before the tables go. */
    private static final Duration KEPT_AFTER_RELEASE = Duration.ofMinutes(2);

    /** How much of a file has been submitted. */
    public interface Submissions {
        long lengthOf(Path file) throws IOException;
    }

    private final Holdings holdings;
    private final LiveTables stored;
    private final List<Path> folders;
    private final Submissions submissions;
    private final Settings settings;
    private final Clock clock;
    private final Map<String, FollowedFile> followed = new HashMap<>();
    private final Map<LiveTables.Submitted, Instant> lastUnreleased = new HashMap<>();

    /** By their IDs, the files that may be growing. */
    private final Map<String, Path> paths = new HashMap<>();

    private Map<Path, Long> sizes = Map.of();
    private Instant nextScan = Instant.MIN;
    private boolean isLoaded;

    public LiveFollower(
            Holdings holdings, List<Path> folders, Submissions submissions, Settings settings, Clock clock) {
        this.holdings = holdings;
        this.stored = new LiveTables(holdings);
        this.folders = folders;
        this.submissions = submissions;
        this.settings = settings;
        this.clock = clock;
    }

    public synchronized void follow(Ownership ownership) throws IOException {
        if (!ownership.owns(holdings.name())) {
            isLoaded = false;
            return;
        }
        boolean hasChanged = load();
        if (!clock.instant().isBefore(nextScan)) {
            scan();
        }
        for (Map.Entry<String, FollowedFile> file : List.copyOf(followed.entrySet())) {
            hasChanged |= follow(file.getKey(), file.getValue());
        }
        hasChanged |= removeReplaced();
        if (hasChanged) {
            stored.announce();
        }
    }

    /** Takes over what an earlier process, or another replica, has left. */
    private boolean load() throws IOException {
        if (isLoaded) {
            return false;
        }
        LiveTables.Listing listing = stored.list("");
        List<LiveTables.Name> tables = listing.tables();
        for (LiveTables.Name joined : Sets.difference(Set.copyOf(listing.all()), Set.copyOf(tables))) {
            stored.remove(joined);
        }
        followed.clear();
        lastUnreleased.clear();
        listing.submitted().forEach(mark -> lastUnreleased.put(mark, clock.instant()));
        tables.stream()
                .collect(Collectors.groupingBy(LiveTables.Name::file))
                .forEach((id, own) -> followed.put(id, new FollowedFile(holdings, id, own, submittedEnd(id))));
        nextScan = Instant.MIN;
        isLoaded = true;
        return !tables.isEmpty();
    }

    private long submittedEnd(String id) {
        return lastUnreleased.keySet().stream()
                .filter(mark -> mark.file().equals(id))
                .mapToLong(LiveTables.Submitted::end)
                .max()
                .orElse(0);
    }

    private void scan() throws IOException {
        InputFiles found = InputFiles.none();
        FolderScanner scanner = new FolderScanner(found, settings.data(), false);
        if (settings.watch().live()) {
            folders.forEach(scanner::add);
        }
        Map<Path, Long> present = new HashMap<>();
        paths.clear();
        for (InputFiles.Input input : found.files()) {
            try {
                Path file = Path.of(input.path()).toRealPath();
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                present.put(file, attributes.size());
                String id = LiveTables.idOf(file);
                if (!followed.containsKey(id) && mayBeGrowing(file, attributes)) {
                    followed.put(id, new FollowedFile(holdings, id, List.of(), submissions.lengthOf(file)));
                }
                if (followed.containsKey(id)) {
                    paths.put(id, file);
                }
            } catch (NoSuchFileException renamed) {
                // The next look finds it under its new name.
            }
        }
        sizes = present;
        nextScan = clock.instant().plus(Comparators.min(settings.watch().interval(), LONGEST_SCAN_PAUSE));
    }

    /** A finished file that has lain there for a while is about to be submitted, or has been. */
    private boolean mayBeGrowing(Path file, BasicFileAttributes attributes) {
        Long before = sizes.get(file);
        return before != null
                ? before != attributes.size()
                : file.toString().endsWith(".open")
                        || attributes
                                .lastModifiedTime()
                                .toInstant()
                                .plus(settings.watch().settleTime())
                                .isAfter(clock.instant());
    }

    private boolean follow(String id, FollowedFile file) throws IOException {
        Path path = paths.get(id);
        if (path == null) {
            long submitted = submittedEnd(id);
            boolean hasRemoved = file.remove(table -> table.end() > submitted);
            if (!file.hasTables()) {
                followed.remove(id);
            }
            return hasRemoved;
        }
        try {
            return file.follow(path, settings.ingest().maxUncompressedSize());
        } catch (NoSuchFileException renamed) {
            nextScan = Instant.MIN;
            return false;
        }
    }

    /**
     * The watcher has submitted a file, or has refused it.
     *
     * @param submission the last that holds a part of it. Null if it was refused
     */
    public synchronized void taken(Path path, long size, @Nullable String submission) throws IOException {
        String id = LiveTables.idOf(path);
        FollowedFile file = followed.get(id);
        if (file == null) {
            return;
        }
        long length = submission == null ? size : submissions.lengthOf(path);
        if (submission == null) {
            file.remove(any -> true);
        } else if (file.hasTables()) {
            LiveTables.Submitted mark = new LiveTables.Submitted(id, length, submission);
            stored.put(mark);
            lastUnreleased.put(mark, clock.instant());
        }
        file.takenUpTo(length);
        if (!file.hasTables()) {
            followed.remove(id);
        }
        stored.announce();
    }

    private boolean removeReplaced() throws IOException {
        boolean hasRemoved = false;
        for (Map.Entry<LiveTables.Submitted, Instant> waiting :
                Map.copyOf(lastUnreleased).entrySet()) {
            LiveTables.Submitted mark = waiting.getKey();
            if (waiting.getValue().plus(KEPT_AFTER_RELEASE).isAfter(clock.instant())) {
                continue;
            }
            if (holdings.receipts()
                    .receipt(mark.submission())
                    .filter(Receipt::inCustody)
                    .isPresent()) {
                lastUnreleased.put(mark, clock.instant());
                continue;
            }
            FollowedFile file = followed.get(mark.file());
            hasRemoved |= file != null && file.remove(mark::covers);
            if (file != null && !file.hasTables()) {
                followed.remove(mark.file());
            }
            stored.remove(mark);
            lastUnreleased.remove(mark);
        }
        return hasRemoved;
    }
}
