package org.warcline.ingest.mirror;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.Optional;
import java.util.SortedMap;
import org.warcline.api.http.Download;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.StoredFile;
import org.warcline.ingest.remote.ResourceSyncEndpoints;
import org.warcline.ingest.remote.SourceReader;
import org.warcline.ingest.remote.SyncCounter;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/**
 * Keeps a byte-identical copy of another Warcline's collection. It finds new log entries in the source's Change List,
 * and stores each entry after the files that it adds. So the mirror's own log says where to go on, and never names a
 * file that was not copied.
 */
record CollectionMirror(
        Holdings holdings,
        SourceReader source,
        ResourceSyncEndpoints endpoints,
        LogEntryApplier applier,
        Path downloads) {

    private static final int APPLY_EVERY = 100;

    /** If there are more new entries than this, as in a first sync, the lists are read a second time instead. */
    private static final int MOST_ENTRIES_KEPT = 10_000;

    SyncResult run() throws IOException {
        if (!applier.isMirror() && holdings.exists()) {
            throw new RefusedException("the collection \"" + holdings.name()
                    + "\" holds files of its own, so it cannot become a mirror. Name a new one with --collection.");
        }
        SyncCounter counter = new SyncCounter();
        if (applier.isMirror()) {
            applier.applyNewEntries(counter);
        }
        long first = holdings.log().last() + 1;

        Instant since = first == 1
                ? Instant.MIN
                : Instant.parse(holdings.log().require(first - 1).at());
        Sitemap top = source.sitemap(requireNonNull(endpoints.changeList()));
        ChangeListSurvey survey = new ChangeListSurvey(first - 1, MOST_ENTRIES_KEPT);
        source.visitLists(top, since, survey::add);
        requireSameLog(survey.entries(), first - 1);
        applier.becomeMirror(HttpUrl.shown(endpoints.resourceList()));
        try {
            copyAll(survey.entries().tailMap(first).values(), survey, counter);
            if (survey.hasLeftOutEntries()) {
                source.visitLists(top, since, list -> copyAll(survey.leftOut(list), survey, counter));
            }
        } finally {
            applier.applyNewEntries(counter);
        }
        holdings.currentRules();
        return counter.result(first == 1 ? "baseline" : "incremental");
    }

    private void copyAll(Collection<Sitemap.Entry> entries, ChangeListSurvey survey, SyncCounter counter)
            throws IOException {
        for (Sitemap.Entry listed : entries) {
            LogEntry entry = copy(listed, survey, counter);
            // Files that an erasure has replaced must be deleted before a later entry ends the erasure and stops hiding
            // their records.
            if (entry.number() % APPLY_EVERY == 0 || !entry.removed().isEmpty()) {
                applier.applyNewEntries(counter);
            }
        }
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

    private LogEntry copy(Sitemap.Entry listed, ChangeListSurvey survey, SyncCounter counter) throws IOException {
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
                        && !survey.isDeleted(endpoints.warclineFiles() + file.path(), entry.number())
                        && !holdings.store().exists(file.path())) {
                    try (Download added =
                            fetch(endpoints.warclineFiles() + file.path(), new Digest(Digest.SHA_256, file.sha256()))) {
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
}
