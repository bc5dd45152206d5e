package org.warcline.ingest.harvest;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.Download;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.Register;
import org.warcline.ingest.harvest.ImportHistory.ImportedVersion;
import org.warcline.ingest.input.InputLocations;
import org.warcline.ingest.remote.SignpostingLinks;
import org.warcline.ingest.remote.SourceReader;
import org.warcline.ingest.remote.SyncCounter;
import org.warcline.ingest.submission.Backpressure;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.framing.Container;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcRecord;

/**
 * Downloads a resource of a remote source and submits it to a collection, unless that version has been imported
 * already. A web archive is submitted as it is, and any other file is wrapped in a WARC record first.
 */
record ResourceImporter(
        Holdings holdings,
        SubmissionService submissionService,
        Backpressure backpressure,
        SourceReader source,
        ImportHistory history,
        Path downloads,
        Clock clock) {
    /**
     * @param key what the resource is remembered under, since its URL may change
     * @param listed false if only a Signposting link led to it, in which case its own links are not followed
     */
    SyncCounter.Outcome importResource(String key, Sitemap.Entry entry, String name, boolean listed)
            throws IOException {
        Register.Reading<ImportedVersion> reading = history.read(key);
        ImportedVersion before = history.ifCompleted(reading.value());
        String version = ResourceIdentity.version(entry);
        if (before != null
                && before.sha256() != null
                && !version.isEmpty()
                && before.version().equals(version)
                && before.listed() == listed) {
            return SyncCounter.Outcome.UNCHANGED;
        }
        backpressure.requireCapacity(holdings);
        try (Download download = Download.of(
                        source.fetcher(),
                        SourceReader.uri(entry.loc()),
                        entry.hash().orElse(null),
                        downloads,
                        submissionService.sizeLimit());
                Spool records = new Spool(holdings.scratch());
                RandomAccessInput input = RandomAccessInput.open(download.file())) {
            requireLength(entry, input.size());
            String sha256 = Digest.of(Digest.SHA_256, download.file()).hex();
            if (before != null && sha256.equals(before.sha256())) {
                if (listed) {
                    history.set(new ImportedVersion(key, version, sha256, before.submission(), true, now()));
                }
                return SyncCounter.Outcome.UNCHANGED;
            }
            boolean isArchive = Container.holdsRecords(download.file());
            if (!isArchive) {
                SignpostingLinks signposts = SignpostingLinks.of(source, entry, download);
                // The parts come first, so that a resource never counts as imported without them.
                if (listed) {
                    importParts(entry, signposts);
                }
                new HarvestRecordWriter(clock).writeResource(entry, download, Bytes.of(input), signposts, records);
            }
            Bytes file = isArchive ? Bytes.of(input) : records.bytes();
            String submission =
                    isArchive ? sha256 : Digest.of(Digest.SHA_256, file).hex();
            ImportedVersion note = new ImportedVersion(
                    key, version, sha256, submission, listed || (before != null && before.listed()), now());
            submit(
                    reading,
                    note,
                    entry.loc(),
                    isArchive ? name : name + ".warc",
                    isArchive ? entry.hash().orElse(null) : null,
                    file);
            return before == null || before.sha256() == null
                    ? SyncCounter.Outcome.CREATED
                    : SyncCounter.Outcome.UPDATED;
        }
    }

    private static void requireLength(Sitemap.Entry entry, long size) throws RefusedException {
        long length = WarcRecord.number(entry.md().get("length")).orElse(size);
        if (length != size && entry.hash().isEmpty()) {
            throw new RefusedException(
                    "it has %s bytes, but should have %s. Check the file at its source.".formatted(size, length));
        }
    }

    private void importParts(Sitemap.Entry whole, SignpostingLinks signposts) throws IOException {
        for (String part : signposts.parts()) {
            try {
                if (!part.equals(whole.loc())) {
                    importResource(part, Sitemap.Entry.of(part, Map.of()), InputLocations.name(part), false);
                }
            } catch (RefusedException refusal) {
                new Concerns(holdings).raise(Concern.REFUSED, HttpUrl.shown(part), Failures.describe(refusal));
            }
        }
    }

    /** Submits a record which says that the source has deleted a resource. Its earlier captures are kept. */
    SyncCounter.Outcome importDeletion(String url) throws IOException {
        Register.Reading<ImportedVersion> reading = history.read(url);
        ImportedVersion before = reading.value();
        if (before == null || (before.sha256() == null && history.ifCompleted(before) != null)) {
            return SyncCounter.Outcome.UNCHANGED;
        }
        try (Spool record = new Spool(holdings.scratch())) {
            new HarvestRecordWriter(clock).writeDeletion(url, record);
            String submission = Digest.of(Digest.SHA_256, record.bytes()).hex();
            ImportedVersion note = new ImportedVersion(url, "", null, submission, true, now());
            submit(reading, note, url, InputLocations.name(url) + ".deleted.warc", null, record.bytes());
        }
        return SyncCounter.Outcome.DELETED;
    }

    private void submit(
            Register.Reading<ImportedVersion> before,
            ImportedVersion note,
            String url,
            String name,
            @Nullable Digest checksum,
            Bytes file)
            throws IOException {
        history.claim(before, note);
        try {
            submissionService.submit(
                    holdings, OfferedFile.from(HttpUrl.shown(url), OfferedFile.nameIn(name), checksum), file.stream());
        } catch (IOException e) {
            history.abandon(note);
            throw e;
        }
    }

    private String now() {
        return clock.instant().toString();
    }
}
