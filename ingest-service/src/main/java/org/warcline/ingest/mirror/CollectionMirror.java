package org.warcline.ingest.mirror;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.warcline.api.http.Download;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Register;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.StoredFile;
import org.warcline.events.announce.Announcements;
import org.warcline.ingest.remote.ResourceSyncEndpoints;
import org.warcline.ingest.remote.SourceReader;
import org.warcline.ingest.remote.SyncCounter;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/**
 * Keeps a byte-identical copy of another Warcline's collection. It takes the log entries from the Change List, and
 * stores each after the files that it adds. So its own log is its cursor, and never passes what was not stored.
 */
public record CollectionMirror(
        Holdings holdings,
        SourceReader source,
        ResourceSyncEndpoints endpoints,
        Announcements announcements,
        Path downloads) {
    private static final Pattern LOG_ENTRY = Pattern.compile(".*/" + ArchiveLayout.LOG + "/(\\d{12})\\.json");
    private static final int BATCH = 100;

    /** @param settled the last entry whose records the index has been told of, and whose removals have been made */
    record State(String source, long settled) implements Versioned {}

    private Register<State> state() {
        return new Register<>(holdings.store().under(Rules.MIRROR), State.class);
    }

    private String files() {
        return endpoints.resourceList().replaceFirst("/resourcesync/([^/]+)/[^/]+$", "/files/$1/");
    }

    public SyncResult run() throws IOException {
        if (state().value().isEmpty() && holdings.exists()) {
            throw new RefusedException("the collection \"" + holdings.name()
                    + "\" holds files of its own, so it cannot become a mirror. Name a new one with --collection.");
        }
        SyncCounter counter = new SyncCounter();
        if (state().value().isPresent()) {
            announceAndRemove(counter);
        }
        long first = holdings.log().last() + 1;
        SortedMap<Long, Sitemap.Entry> entries = new TreeMap<>();
        Set<String> deleted = new HashSet<>();
        Instant since = first == 1
                ? Instant.MIN
                : Instant.parse(holdings.log().require(first - 1).at());
        source.visitLists(
                source.sitemap(requireNonNull(endpoints.changeList())),
                since,
                list -> list.entries().forEach(change -> {
                    Matcher entry = LOG_ENTRY.matcher(change.loc());
                    if (change.isDeletion()) {
                        deleted.add(change.loc());
                    } else if (entry.matches()) {
                        entries.put(Long.parseLong(entry.group(1)), change);
                    }
                }));
        requireSameLog(entries, first - 1);
        state().update(known -> known != null ? null : new State(HttpUrl.shown(endpoints.resourceList()), 0));
        try {
            for (Sitemap.Entry listed : entries.tailMap(first).values()) {
                LogEntry entry = copy(listed, deleted, counter);
                // What an erasure has replaced must be gone before the entry that ends it stops hiding it.
                if (entry.number() % BATCH == 0 || !entry.removed().isEmpty()) {
                    announceAndRemove(counter);
                }
            }
        } finally {
            announceAndRemove(counter);
        }
        holdings.currentRules();
        return counter.result(first == 1 ? "baseline" : "incremental");
    }

    private void requireSameLog(SortedMap<Long, Sitemap.Entry> entries, long last) throws IOException {
        if (entries.isEmpty() && last == 0) {
            throw new RefusedException(
                    "the source does not list its log, which a mirror needs. Give its mirror token with --source-token.");
        }
        if (last > 0
                && !Optional.ofNullable(entries.get(last))
                        .flatMap(Sitemap.Entry::hash)
                        .map(Digest::hex)
                        .orElse("")
                        .equals(holdings.log().file(last).sha256())) {
            throw new RefusedException("the source does not list this mirror's last log entry, number " + last
                    + ". Check the URL and the token, and run verify on both.");
        }
    }

    private LogEntry copy(Sitemap.Entry listed, Set<String> deleted, SyncCounter counter) throws IOException {
        try (Download download = fetch(
                listed.loc(),
                listed.hash().orElseThrow(() -> new RefusedException(listed.loc() + " is listed without its hash.")))) {
            LogEntry entry = Json.MAPPER.readValue(download.file().toFile(), LogEntry.class);
            long last = holdings.log().last();
            if (entry.number() > last + 1
                    || (entry.number() > 1
                            && !holdings.log().file(entry.number() - 1).sha256().equals(entry.previous()))) {
                throw new RefusedException(listed.loc() + " does not follow this mirror's log. Run verify on both.");
            }
            for (StoredFile file : Iterables.concat(entry.added(), entry.removed())) {
                if (!StoredFile.isMirrored(file.path()) || ArchiveLayout.isIn(ArchiveLayout.LOG, file.path())) {
                    throw new RefusedException(
                            listed.loc() + " names a file that no collection has. Run verify at the source.");
                }
                if (entry.added().contains(file)
                        && !deleted.contains(files() + file.path())
                        && !holdings.store().exists(file.path())) {
                    try (Download added = fetch(files() + file.path(), new Digest(Digest.SHA_256, file.sha256()))) {
                        store(added, file.path(), counter);
                    }
                }
            }
            holdings.log().copy(entry.number(), Files.readAllBytes(download.file()));
            counter.add(SyncCounter.Outcome.CREATED);
            return entry;
        }
    }

    private Download fetch(String url, Digest hash) throws IOException {
        try {
            return Download.of(source.fetcher(), SourceReader.uri(url), hash, downloads, Long.MAX_VALUE / 2);
        } catch (RefusedException e) {
            throw new RefusedException(
                    Failures.describe(e).contains(url) ? Failures.describe(e) : url + ": " + Failures.describe(e));
        }
    }

    private void store(Download download, String path, SyncCounter counter) throws IOException {
        try (Draft draft = holdings.store().draft()) {
            download.feed(draft);
            holdings.store().publish(draft, path);
            counter.add(SyncCounter.Outcome.CREATED);
        }
    }

    /**
     * Tells the index of the new entries. A table that an erasure has replaced is needed for that, so removals come
     * last.
     */
    private void announceAndRemove(SyncCounter counter) throws IOException {
        State state = state().value().orElseThrow();
        long settled = state.settled;
        for (long last = holdings.log().last(); settled < last; settled++) {
            LogEntry entry = holdings.log().require(settled + 1);
            if (!announce(entry)) {
                break;
            }
            for (StoredFile file : entry.removed()) {
                counter.add(
                        holdings.store().exists(file.path())
                                ? SyncCounter.Outcome.DELETED
                                : SyncCounter.Outcome.UNCHANGED);
                new Removals(holdings.store()).remove(file.path());
            }
        }
        if (settled > state.settled) {
            state().set(new State(state.source, settled));
        }
    }

    /** Returns false if the submission has been written again since, in an entry that has yet to be copied. */
    private boolean announce(LogEntry entry) throws IOException {
        Accepted submission = entry.submission().isEmpty()
                ? null
                : holdings.receipts().accepted(entry.submission().get()).orElse(null);
        if (submission == null) {
            return true;
        }
        if (entry.isFinalCopy()) {
            Archived copy =
                    holdings.receipts().released(submission.id()).orElseThrow().copy();
            if (!holdings.store().exists(copy.table().path())) {
                return false;
            }
            announcements.revised(holdings, submission, copy, entry.removed());
        }
        for (StoredFile file : entry.added()) {
            if (ArchiveLayout.isIn(ArchiveLayout.DERIVED, file.path())
                    && holdings.store().exists(file.path())) {
                announcements.derived(holdings, submission, file.path(), (event, record) -> {});
            }
        }
        return true;
    }

    /** Hashes every file, and compares it with the source's Resource List. */
    public SyncResult audit() throws IOException {
        SyncCounter counter = new SyncCounter();
        Set<String> unlisted = holdings.store().walk("").stream()
                .filter(path -> !ArchiveLayout.isIn(ArchiveLayout.LOCAL, path))
                .collect(Collectors.toCollection(TreeSet::new));
        source.visitLists(source.sitemap(endpoints.resourceList()), Instant.MIN, list -> {
            for (Sitemap.Entry entry : list.entries()) {
                String path = entry.loc().replace(files(), "");
                if (!unlisted.remove(path)) {
                    counter.problem("missing: " + path);
                } else if (!entry.hash()
                        .equals(Optional.of(new Digest(
                                Digest.SHA_256, holdings.store().measure(path).sha256())))) {
                    counter.problem("changed: " + path);
                } else {
                    counter.add(SyncCounter.Outcome.UNCHANGED);
                }
            }
        });
        unlisted.forEach(path -> counter.problem("not at the source: " + path));
        return counter.result("audit");
    }
}
