package org.warcline.ingest.harvest;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.Register;
import org.warcline.ingest.remote.SyncCounter;

/**
 * Remembers which version of each resource of one source a collection has imported. An import is noted before its file
 * is submitted and counts only once that has a receipt, so a process may be killed between the two.
 *
 * @param folder where the collection keeps its notes on this source
 */
record ImportHistory(Holdings holdings, String folder, Clock clock) {
    /** If a note still has no receipt after this long, the process that wrote it is taken to have died. */
    private static final Duration SUBMITTED_WITHIN = Duration.ofMinutes(2);

    /**
     * The note on the last import of a resource. It is stored as JSON.
     *
     * @param url the resource's {@link ResourceIdentity#key}
     * @param version its {@link ResourceIdentity#version}
     * @param sha256 null after a deletion
     * @param listed false if the source does not list it, and only a Signposting link led to it
     */
    record ImportedVersion(
            String url, String version, @Nullable String sha256, String submission, boolean listed, String at)
            implements Versioned {}

    private String notesFolder() {
        return folder + "/marks";
    }

    private Register<ImportedVersion> register(String key) {
        return Register.of(holdings.store(), notesFolder(), key, ImportedVersion.class);
    }

    /** The latest note on a resource, whether or not its import was completed. */
    Register.Reading<ImportedVersion> read(String key) throws IOException {
        return register(key).read();
    }

    /** Returns the note if its submission has a receipt, and null otherwise. */
    @Nullable
    ImportedVersion ifCompleted(@Nullable ImportedVersion note) throws IOException {
        return note != null && holdings.store().exists(Receipts.acceptedPath(note.submission)) ? note : null;
    }

    void set(ImportedVersion note) throws IOException {
        register(note.url).set(note);
    }

    /** Notes that an import begins. Fails if another sync is importing the resource, or has done so since the reading. */
    void claim(Register.Reading<ImportedVersion> before, ImportedVersion note) throws IOException {
        ImportedVersion other = before.value();
        boolean isUnderWay = other != null
                && ifCompleted(other) == null
                && Instant.parse(other.at).plus(SUBMITTED_WITHIN).isAfter(clock.instant());
        if (isUnderWay || !register(note.url).replace(before.serial(), note)) {
            throw new IOException("another sync is taking it");
        }
    }

    /** Backdates the note of an import that has failed, so that the next sync need not wait for it. */
    void abandon(ImportedVersion note) throws IOException {
        set(new ImportedVersion(
                note.url, note.version, note.sha256, note.submission, note.listed, Instant.EPOCH.toString()));
    }

    /**
     * The URLs of the resources that the source once listed, that are not recorded as deleted, and that it lists no more.
     *
     * @param listedNow {@link Store#nameFor} the key of each resource that it lists now
     */
    List<String> noLongerListed(Set<String> listedNow) throws IOException {
        List<String> urls = new ArrayList<>();
        for (String name : holdings.store().list(notesFolder())) {
            ImportedVersion note = listedNow.contains(name)
                    ? null
                    : new Register<>(holdings.store().under(notesFolder() + "/" + name), ImportedVersion.class)
                            .read()
                            .value();
            if (note != null && note.listed && (note.sha256 != null || ifCompleted(note) == null)) {
                urls.add(note.url);
            }
        }
        return urls;
    }

    /** Counts a problem if what was imported of a resource differs from what the source lists. */
    void audit(String key, Sitemap.Entry entry, SyncCounter counter) throws IOException {
        ImportedVersion imported = ifCompleted(read(key).value());
        String version = ResourceIdentity.version(entry);
        if (entry.isDeletion() != (imported == null || imported.sha256 == null)) {
            counter.problem(
                    (entry.isDeletion() ? "no longer at the source: " : "missing: ") + HttpUrl.shown(entry.loc()));
        } else if (imported != null
                && !version.isEmpty()
                && !imported.version.isEmpty()
                && !version.equals(imported.version)
                && !version.equals("sha256:" + imported.sha256)) {
            counter.problem("changed: " + HttpUrl.shown(entry.loc()));
        } else if (!entry.isDeletion()) {
            counter.add(SyncCounter.Outcome.UNCHANGED);
        }
    }
}
