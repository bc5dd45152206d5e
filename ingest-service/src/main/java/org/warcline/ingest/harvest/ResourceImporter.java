package org.warcline.ingest.harvest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.Download;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.archive.store.Register;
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
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;

/** Takes the resources of a foreign source into a collection, each state of each once. */
public record ResourceImporter(
        Holdings holdings,
        SubmissionService submissionService,
        Backpressure backpressure,
        SourceReader source,
        String folder,
        Path downloads) {
    /** A mark that has no receipt after this long is a dead process's. */
    private static final Duration SUBMITTED_WITHIN = Duration.ofMinutes(2);

    /**
     * What was last taken of a resource. It is written before its submission is handed in, and counts once that has a
     * receipt.
     *
     * @param version what its list said of it, or empty
     * @param sha256 null after a deletion
     * @param listed false for one that only Signposting led to
     */
    record ImportedVersion(
            String url, String version, @Nullable String sha256, String submission, boolean listed, String at)
            implements Versioned {
        ImportedVersion(String url, String version, @Nullable String sha256, String submission, boolean listed) {
            this(url, version, sha256, submission, listed, Instant.now().toString());
        }
    }

    /** What a resource is known by. The generations of a Warcline's file have the same records, and count as one. */
    static String key(String url) {
        return url.replaceFirst(
                "(/files/[\\w-]+/" + ArchiveLayout.WARCS + "/[\\w-]*[0-9a-f]{24})-\\d+\\.warc\\.gz$", "$1");
    }

    private Register<ImportedVersion> register(String url) {
        return Register.of(holdings.store(), folder + "/marks", url, ImportedVersion.class);
    }

    private @Nullable ImportedVersion imported(@Nullable ImportedVersion imported) throws IOException {
        return imported != null && holdings.store().exists(Receipts.acceptedPath(imported.submission))
                ? imported
                : null;
    }

    @Nullable
    ImportedVersion imported(String url) throws IOException {
        return imported(register(url).read().value());
    }

    /** A time alone is trusted only outside a Change List, where it cannot be that of two changes. */
    static String version(Sitemap.Entry entry) {
        if (!key(entry.loc()).equals(entry.loc())) {
            return "any generation";
        }
        return entry.hash()
                .map(Digest::toString)
                .orElse(
                        entry.lastmod() == null || entry.md().containsKey("change")
                                ? ""
                                : entry.lastmod() + " " + entry.md().getOrDefault("length", ""));
    }

    /** @param key what the resource is known by, if its URL may change */
    SyncCounter.Outcome importResource(String key, Sitemap.Entry entry, String name, boolean listed)
            throws IOException {
        Register.Reading<ImportedVersion> reading = register(key).read();
        ImportedVersion before = imported(reading.value());
        String version = version(entry);
        if (before != null
                && before.sha256 != null
                && !version.isEmpty()
                && before.version.equals(version)
                && before.listed == listed) {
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
            if (before != null && sha256.equals(before.sha256)) {
                if (listed) {
                    register(key).set(new ImportedVersion(key, version, sha256, before.submission, true));
                }
                return SyncCounter.Outcome.UNCHANGED;
            }
            boolean isArchive = Container.holdsRecords(download.file());
            if (!isArchive) {
                writeResourceRecord(entry, download, Bytes.of(input), listed, records);
            }
            Bytes file = isArchive ? Bytes.of(input) : records.bytes();
            submit(
                    reading,
                    new ImportedVersion(
                            key,
                            version,
                            sha256,
                            isArchive ? sha256 : Digest.of(Digest.SHA_256, file).hex(),
                            listed || (before != null && before.listed)),
                    entry.loc(),
                    isArchive ? name : name + ".warc",
                    file);
            return before == null || before.sha256 == null ? SyncCounter.Outcome.CREATED : SyncCounter.Outcome.UPDATED;
        }
    }

    private static void requireLength(Sitemap.Entry entry, long size) throws RefusedException {
        long length = WarcRecord.number(entry.md().get("length")).orElse(size);
        if (length != size && entry.hash().isEmpty()) {
            throw new RefusedException(
                    "it has %s bytes, but should have %s. Check the file at its source.".formatted(size, length));
        }
    }

    /** Its parts come first, so that a resource which has been taken has them all. */
    private void writeResourceRecord(
            Sitemap.Entry entry, Download download, Bytes content, boolean follows, Spool records) throws IOException {
        SignpostingLinks signposts = SignpostingLinks.of(source, entry, download);
        for (String part : follows ? signposts.parts() : List.<String>of()) {
            try {
                if (!part.equals(entry.loc())) {
                    importResource(part, Sitemap.Entry.of(part, Map.of()), InputLocations.name(part), false);
                }
            } catch (RefusedException outOfReach) {
                new Concerns(holdings).raise(Concern.REFUSED, HttpUrl.shown(part), Failures.describe(outOfReach));
            }
        }
        String id = NewRecord.id(UUID.randomUUID());
        String at = WarcDate.now();
        String type = Stream.of(entry.md().get("type"), download.reply().header("content-type"))
                .filter(given -> !Strings.isNullOrEmpty(given))
                .findFirst()
                .orElse("application/octet-stream");
        new NewRecord("resource", id, at)
                .target(entry.loc())
                .block(type, content)
                .feed(records);
        if (!signposts.links().isEmpty()) {
            new NewRecord("metadata", NewRecord.id(id), at)
                    .target(entry.loc())
                    .with("WARC-Concurrent-To", id)
                    .block("application/ld+json", Bytes.of(signposts.toJsonLd(entry.loc())))
                    .feed(records);
        }
    }

    /** A metadata record says so. Nothing is erased. */
    SyncCounter.Outcome noteDeletion(String url) throws IOException {
        Register.Reading<ImportedVersion> reading = register(url).read();
        ImportedVersion before = reading.value();
        if (before == null || (before.sha256 == null && imported(before) != null)) {
            return SyncCounter.Outcome.UNCHANGED;
        }
        try (Spool record = new Spool(holdings.scratch())) {
            String at = WarcDate.now();
            new NewRecord("metadata", NewRecord.id(UUID.randomUUID()), at)
                    .target(url)
                    .block("application/warc-fields", Bytes.of(("deletedAtSource: " + at + "\r\n").getBytes(UTF_8)))
                    .feed(record);
            submit(
                    reading,
                    new ImportedVersion(
                            url,
                            "",
                            null,
                            Digest.of(Digest.SHA_256, record.bytes()).hex(),
                            true),
                    url,
                    InputLocations.name(url) + ".deleted.warc",
                    record.bytes());
        }
        return SyncCounter.Outcome.DELETED;
    }

    private void submit(
            Register.Reading<ImportedVersion> before, ImportedVersion imported, String url, String name, Bytes file)
            throws IOException {
        ImportedVersion other = before.value();
        boolean isInHand = other != null
                && imported(other) == null
                && Instant.parse(other.at).plus(SUBMITTED_WITHIN).isAfter(Instant.now());
        if (isInHand || !register(imported.url).replace(before.serial(), imported)) {
            throw new IOException("another sync is taking it");
        }
        try {
            submissionService.submit(
                    holdings, OfferedFile.from(HttpUrl.shown(url), OfferedFile.nameIn(name), null), file.stream());
        } catch (IOException e) {
            register(imported.url)
                    .set(new ImportedVersion(
                            imported.url,
                            imported.version,
                            imported.sha256,
                            imported.submission,
                            imported.listed,
                            Instant.EPOCH.toString()));
            throw e;
        }
    }

    /** The URLs of the listed resources that we have, and whose marks are not among some. */
    List<String> urlsNotAmong(Set<String> markNames) throws IOException {
        List<String> others = new ArrayList<>();
        for (String name : holdings.store().list(folder + "/marks")) {
            ImportedVersion imported = markNames.contains(name)
                    ? null
                    : new Register<>(holdings.store().under(folder + "/marks/" + name), ImportedVersion.class)
                            .read()
                            .value();
            if (imported != null && imported.listed && (imported.sha256 != null || imported(imported) == null)) {
                others.add(imported.url);
            }
        }
        return others;
    }
}
